<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" cpuset="0xff" complete_cpuset="0xff" nodeset="0x3" complete_nodeset="0x3" os_index="0" allowed_cpuset="0xff" allowed_nodeset="0x3">
 <object type="Package" cpuset="0x33" complete_cpuset="0x33" nodeset="0x1" complete_nodeset="0x1" os_index="0">
  <info name="CPUModel" value="Invented server CPU"/>
  <object type="NUMANode" cpuset="0x33" complete_cpuset="0x33" nodeset="0x1" complete_nodeset="0x1" os_index="0" local_memory="8589934592"/>
  <object type="L3Cache" cpuset="0x33" complete_cpuset="0x33" nodeset="0x1" complete_nodeset="0x1" cache_size="16777216" depth="3" cache_type="0">
   <object type="L2Cache" cpuset="0x11" complete_cpuset="0x11" nodeset="0x1" complete_nodeset="0x1" cache_size="1048576" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x11" complete_cpuset="0x11" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x11" complete_cpuset="0x11" nodeset="0x1" complete_nodeset="0x1" os_index="0">
      <object type="PU" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" os_index="0"/>
      <object type="PU" cpuset="0x10" complete_cpuset="0x10" nodeset="0x1" complete_nodeset="0x1" os_index="4"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x22" complete_cpuset="0x22" nodeset="0x1" complete_nodeset="0x1" cache_size="1048576" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x22" complete_cpuset="0x22" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x22" complete_cpuset="0x22" nodeset="0x1" complete_nodeset="0x1" os_index="1">
      <object type="PU" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" os_index="1"/>
      <object type="PU" cpuset="0x20" complete_cpuset="0x20" nodeset="0x1" complete_nodeset="0x1" os_index="5"/>
     </object>
    </object>
   </object>
  </object>
 </object>
 <object type="Package" cpuset="0xcc" complete_cpuset="0xcc" nodeset="0x2" complete_nodeset="0x2" os_index="1">
  <info name="CPUModel" value="Invented server CPU"/>
  <object type="NUMANode" cpuset="0xcc" complete_cpuset="0xcc" nodeset="0x2" complete_nodeset="0x2" os_index="1" local_memory="8589934592"/>
  <object type="L3Cache" cpuset="0xcc" complete_cpuset="0xcc" nodeset="0x2" complete_nodeset="0x2" cache_size="16777216" depth="3" cache_type="0">
   <object type="L2Cache" cpuset="0x44" complete_cpuset="0x44" nodeset="0x2" complete_nodeset="0x2" cache_size="1048576" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x44" complete_cpuset="0x44" nodeset="0x2" complete_nodeset="0x2" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x44" complete_cpuset="0x44" nodeset="0x2" complete_nodeset="0x2" os_index="2">
      <object type="PU" cpuset="0x4" complete_cpuset="0x4" nodeset="0x2" complete_nodeset="0x2" os_index="2"/>
      <object type="PU" cpuset="0x40" complete_cpuset="0x40" nodeset="0x2" complete_nodeset="0x2" os_index="6"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x88" complete_cpuset="0x88" nodeset="0x2" complete_nodeset="0x2" cache_size="1048576" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x88" complete_cpuset="0x88" nodeset="0x2" complete_nodeset="0x2" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x88" complete_cpuset="0x88" nodeset="0x2" complete_nodeset="0x2" os_index="3">
      <object type="PU" cpuset="0x8" complete_cpuset="0x8" nodeset="0x2" complete_nodeset="0x2" os_index="3"/>
      <object type="PU" cpuset="0x80" complete_cpuset="0x80" nodeset="0x2" complete_nodeset="0x2" os_index="7"/>
     </object>
    </object>
   </object>
  </object>
 </object>
</object>
</topology>
