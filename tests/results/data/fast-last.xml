<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" os_index="0" cpuset="0x7" complete_cpuset="0x7" nodeset="0x1" complete_nodeset="0x1" allowed_cpuset="0x7" allowed_nodeset="0x1">
 <object type="NUMANode" os_index="0" cpuset="0x7" complete_cpuset="0x7" nodeset="0x1" complete_nodeset="0x1" local_memory="8589934592"/>
 <object type="Package" os_index="0" cpuset="0x7" complete_cpuset="0x7" nodeset="0x1" complete_nodeset="0x1">
  <info name="CPUImplementer" value="0x41"/>
  <info name="CPUPart" value="0xd05"/>
  <object type="L1Cache" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
   <object type="Core" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1">
    <object type="PU" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1"/>
   </object>
  </object>
  <object type="L1Cache" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
   <object type="Core" os_index="1" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1">
    <object type="PU" os_index="1" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1"/>
   </object>
  </object>
  <object type="L1Cache" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" cache_size="65536" depth="1" cache_type="1">
   <object type="Core" os_index="2" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1">
    <object type="PU" os_index="2" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1"/>
   </object>
  </object>
 </object>
</object>
<cpukind cpuset="0x3">
 <info name="FrequencyMaxMHz" value="1800"/>
</cpukind>
<cpukind cpuset="0x4">
 <info name="FrequencyMaxMHz" value="2400"/>
</cpukind>
</topology>
