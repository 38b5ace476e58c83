<?xml version="1.0"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <keybind key="F7"><action name="ToggleFullscreen"/></keybind>
    <keybind key="F8"><action name="ToggleMaximize"/></keybind>
  </keyboard>
</openbox_config>
