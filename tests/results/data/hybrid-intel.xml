<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" cpuset="0xfff" complete_cpuset="0xfff" nodeset="0x1" complete_nodeset="0x1" os_index="0" allowed_cpuset="0xfff" allowed_nodeset="0x1">
 <object type="NUMANode" cpuset="0xfff" complete_cpuset="0xfff" nodeset="0x1" complete_nodeset="0x1" os_index="0" local_memory="8589934592"/>
 <object type="Package" cpuset="0xfff" complete_cpuset="0xfff" nodeset="0x1" complete_nodeset="0x1" os_index="0">
  <info name="CPUModel" value="Invented hybrid CPU"/>
  <object type="L3Cache" cpuset="0xfff" complete_cpuset="0xfff" nodeset="0x1" complete_nodeset="0x1" cache_size="12582912" depth="3" cache_type="0">
   <object type="L2Cache" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" cache_size="1310720" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" cache_size="49152" depth="1" cache_type="1">
     <object type="Core" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" os_index="0">
      <object type="PU" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" os_index="0"/>
      <object type="PU" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" os_index="1"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0xc" complete_cpuset="0xc" nodeset="0x1" complete_nodeset="0x1" cache_size="1310720" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0xc" complete_cpuset="0xc" nodeset="0x1" complete_nodeset="0x1" cache_size="49152" depth="1" cache_type="1">
     <object type="Core" cpuset="0xc" complete_cpuset="0xc" nodeset="0x1" complete_nodeset="0x1" os_index="2">
      <object type="PU" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" os_index="2"/>
      <object type="PU" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1" os_index="3"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0x30" complete_cpuset="0x30" nodeset="0x1" complete_nodeset="0x1" cache_size="1310720" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x30" complete_cpuset="0x30" nodeset="0x1" complete_nodeset="0x1" cache_size="49152" depth="1" cache_type="1">
     <object type="Core" cpuset="0x30" complete_cpuset="0x30" nodeset="0x1" complete_nodeset="0x1" os_index="4">
      <object type="PU" cpuset="0x10" complete_cpuset="0x10" nodeset="0x1" complete_nodeset="0x1" os_index="4"/>
      <object type="PU" cpuset="0x20" complete_cpuset="0x20" nodeset="0x1" complete_nodeset="0x1" os_index="5"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0xc0" complete_cpuset="0xc0" nodeset="0x1" complete_nodeset="0x1" cache_size="1310720" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0xc0" complete_cpuset="0xc0" nodeset="0x1" complete_nodeset="0x1" cache_size="49152" depth="1" cache_type="1">
     <object type="Core" cpuset="0xc0" complete_cpuset="0xc0" nodeset="0x1" complete_nodeset="0x1" os_index="6">
      <object type="PU" cpuset="0x40" complete_cpuset="0x40" nodeset="0x1" complete_nodeset="0x1" os_index="6"/>
      <object type="PU" cpuset="0x80" complete_cpuset="0x80" nodeset="0x1" complete_nodeset="0x1" os_index="7"/>
     </object>
    </object>
   </object>
   <object type="L2Cache" cpuset="0xf00" complete_cpuset="0xf00" nodeset="0x1" complete_nodeset="0x1" cache_size="2097152" depth="2" cache_type="0">
    <object type="L1Cache" cpuset="0x100" complete_cpuset="0x100" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x100" complete_cpuset="0x100" nodeset="0x1" complete_nodeset="0x1" os_index="8">
      <object type="PU" cpuset="0x100" complete_cpuset="0x100" nodeset="0x1" complete_nodeset="0x1" os_index="8"/>
     </object>
    </object>
    <object type="L1Cache" cpuset="0x200" complete_cpuset="0x200" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x200" complete_cpuset="0x200" nodeset="0x1" complete_nodeset="0x1" os_index="9">
      <object type="PU" cpuset="0x200" complete_cpuset="0x200" nodeset="0x1" complete_nodeset="0x1" os_index="9"/>
     </object>
    </object>
    <object type="L1Cache" cpuset="0x400" complete_cpuset="0x400" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x400" complete_cpuset="0x400" nodeset="0x1" complete_nodeset="0x1" os_index="10">
      <object type="PU" cpuset="0x400" complete_cpuset="0x400" nodeset="0x1" complete_nodeset="0x1" os_index="10"/>
     </object>
    </object>
    <object type="L1Cache" cpuset="0x800" complete_cpuset="0x800" nodeset="0x1" complete_nodeset="0x1" cache_size="32768" depth="1" cache_type="1">
     <object type="Core" cpuset="0x800" complete_cpuset="0x800" nodeset="0x1" complete_nodeset="0x1" os_index="11">
      <object type="PU" cpuset="0x800" complete_cpuset="0x800" nodeset="0x1" complete_nodeset="0x1" os_index="11"/>
     </object>
    </object>
   </object>
  </object>
 </object>
</object>
<cpukind cpuset="0xf00">
 <info name="CoreType" value="IntelAtom"/>
 <info name="FrequencyMaxMHz" value="3500"/>
</cpukind>
<cpukind cpuset="0xf">
 <info name="CoreType" value="IntelCore"/>
 <info name="FrequencyMaxMHz" value="4600"/>
</cpukind>
<cpukind cpuset="0xf0">
 <info name="CoreType" value="IntelCore"/>
 <info name="FrequencyMaxMHz" value="4700"/>
</cpukind>
</topology>
