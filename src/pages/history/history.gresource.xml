<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/daldos/Daldos/history">
    <file>dal-history-atlas.ui</file>
    <file>dal-history-page.ui</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/css">
    <file>history.css</file>
  </gresource>
</gresources>
