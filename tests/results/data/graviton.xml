<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" os_index="0" allowed_cpuset="0x3" allowed_nodeset="0x1">
 <object type="NUMANode" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" os_index="0" local_memory="8589934592"/>
 <object type="Package" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" os_index="0">
  <object type="L3Cache" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" cache_size="33554432" depth="3" cache_type="0">
   <object type="L2Cache" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" cache_size="1048576" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" cache_size="65536" depth="1" cache_type="1">
     <object type="Core" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" os_index="0">
      <object type="PU" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" os_index="0"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" cache_size="1048576" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" cache_size="65536" depth="1" cache_type="1">
     <object type="Core" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" os_index="1">
      <object type="PU" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" os_index="1"/>
     </object>
    </object>
   </object>
  </object>
 </object>
</object>
</topology>
