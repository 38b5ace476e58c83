<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" cpuset="0xff" complete_cpuset="0xff" nodeset="0x1" complete_nodeset="0x1" os_index="0" allowed_cpuset="0xff" allowed_nodeset="0x1">
 <object type="NUMANode" cpuset="0xff" complete_cpuset="0xff" nodeset="0x1" complete_nodeset="0x1" os_index="0" local_memory="8589934592"/>
 <object type="Package" cpuset="0xff" complete_cpuset="0xff" nodeset="0x1" complete_nodeset="0x1" os_index="0">
  <object type="L3Cache" cpuset="0xff" complete_cpuset="0xff" nodeset="0x1" complete_nodeset="0x1" cache_size="3145728" depth="3" cache_type="0">
   <object type="L2Cache" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" cache_size="131072" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" os_index="0">
      <object type="PU" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" os_index="0"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" cache_size="131072" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" os_index="1">
      <object type="PU" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" os_index="1"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" cache_size="131072" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" os_index="2">
      <object type="PU" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" os_index="2"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1" cache_size="131072" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1" os_index="3">
      <object type="PU" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1" os_index="3"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x10" complete_cpuset="0x10" nodeset="0x1" complete_nodeset="0x1" cache_size="524288" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x10" complete_cpuset="0x10" nodeset="0x1" complete_nodeset="0x1" cache_size="65536" depth="1" cache_type="1">
     <object type="Core" cpuset="0x10" complete_cpuset="0x10" nodeset="0x1" complete_nodeset="0x1" os_index="4">
      <object type="PU" cpuset="0x10" complete_cpuset="0x10" nodeset="0x1" complete_nodeset="0x1" os_index="4"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x20" complete_cpuset="0x20" nodeset="0x1" complete_nodeset="0x1" cache_size="524288" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x20" complete_cpuset="0x20" nodeset="0x1" complete_nodeset="0x1" cache_size="65536" depth="1" cache_type="1">
     <object type="Core" cpuset="0x20" complete_cpuset="0x20" nodeset="0x1" complete_nodeset="0x1" os_index="5">
      <object type="PU" cpuset="0x20" complete_cpuset="0x20" nodeset="0x1" complete_nodeset="0x1" os_index="5"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x40" complete_cpuset="0x40" nodeset="0x1" complete_nodeset="0x1" cache_size="524288" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x40" complete_cpuset="0x40" nodeset="0x1" complete_nodeset="0x1" cache_size="65536" depth="1" cache_type="1">
     <object type="Core" cpuset="0x40" complete_cpuset="0x40" nodeset="0x1" complete_nodeset="0x1" os_index="6">
      <object type="PU" cpuset="0x40" complete_cpuset="0x40" nodeset="0x1" complete_nodeset="0x1" os_index="6"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x80" complete_cpuset="0x80" nodeset="0x1" complete_nodeset="0x1" cache_size="524288" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x80" complete_cpuset="0x80" nodeset="0x1" complete_nodeset="0x1" cache_size="65536" depth="1" cache_type="1">
     <object type="Core" cpuset="0x80" complete_cpuset="0x80" nodeset="0x1" complete_nodeset="0x1" os_index="7">
      <object type="PU" cpuset="0x80" complete_cpuset="0x80" nodeset="0x1" complete_nodeset="0x1" os_index="7"/>
     </object>
    </object>
   </object>
  </object>
 </object>
</object>
<cpukind cpuset="0xf">
 <info name="FrequencyMaxMHz" value="1800"/>
</cpukind>
<cpukind cpuset="0x30">
 <info name="FrequencyMaxMHz" value="2256"/>
</cpukind>
<cpukind cpuset="0xc0">
 <info name="FrequencyMaxMHz" value="2304"/>
</cpukind>
</topology>
