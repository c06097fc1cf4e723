<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/daldos/Daldos/history">
    <file>dal-history-atlas.ui</file>
    <file>dal-history-page.ui</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/css">
    <file>history.css</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/icons/scalable/actions">
    <file alias="claim-attested-symbolic.svg">icons/claim-attested-symbolic.svg</file>
    <file alias="claim-conjectured-symbolic.svg">icons/claim-conjectured-symbolic.svg</file>
    <file alias="claim-reading-symbolic.svg">icons/claim-reading-symbolic.svg</file>
    <file alias="claim-reconstructed-symbolic.svg">icons/claim-reconstructed-symbolic.svg</file>
    <file alias="claim-unknown-symbolic.svg">icons/claim-unknown-symbolic.svg</file>
    <file alias="history-contents-symbolic.svg">icons/history-contents-symbolic.svg</file>
    <file alias="history-glossary-symbolic.svg">icons/history-glossary-symbolic.svg</file>
    <file alias="history-map-symbolic.svg">icons/history-map-symbolic.svg</file>
    <file alias="history-restart-symbolic.svg">icons/history-restart-symbolic.svg</file>
  </gresource>
</gresources>
