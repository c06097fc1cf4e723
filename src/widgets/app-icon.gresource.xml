<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/daldos/Daldos/icons/scalable/apps">
    <file alias="org.daldos.Daldos.svg">../../data/icons/org.daldos.Daldos.svg</file>
    <file alias="org.daldos.Daldos-symbolic.svg">../../data/icons/org.daldos.Daldos-symbolic.svg</file>
  </gresource>
</gresources>
