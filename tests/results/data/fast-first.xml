<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" os_index="0" cpuset="0xf" complete_cpuset="0xf" nodeset="0x1" complete_nodeset="0x1" allowed_cpuset="0xf" allowed_nodeset="0x1">
 <object type="NUMANode" os_index="0" cpuset="0xf" complete_cpuset="0xf" nodeset="0x1" complete_nodeset="0x1" local_memory="8589934592"/>
 <object type="Package" os_index="0" cpuset="0xf" complete_cpuset="0xf" nodeset="0x1" complete_nodeset="0x1">
  <info name="CPUModel" value="Invented hybrid CPU"/>
  <object type="L1Cache" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" cache_size="49152" depth="1" cache_type="1">
   <object type="Core" os_index="0" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1">
    <object type="PU" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1"/>
    <object type="PU" os_index="1" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1"/>
   </object>
  </object>
  <object type="L1Cache" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
   <object type="Core" os_index="1" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1">
    <object type="PU" os_index="2" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1"/>
   </object>
  </object>
  <object type="L1Cache" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
   <object type="Core" os_index="2" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1">
    <object type="PU" os_index="3" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1"/>
   </object>
  </object>
 </object>
</object>
<cpukind cpuset="0x3">
 <info name="CoreType" value="IntelCore"/>
 <info name="FrequencyMaxMHz" value="4700"/>
</cpukind>
<cpukind cpuset="0xc">
 <info name="CoreType" value="IntelAtom"/>
 <info name="FrequencyMaxMHz" value="3500"/>
</cpukind>
</topology>
