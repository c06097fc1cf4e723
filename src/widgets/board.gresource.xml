<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/daldos/Daldos/css">
    <file>board.css</file>
  </gresource>
</gresources>
