<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/daldos/Daldos/app">
    <file>dal-window.ui</file>
    <file>help/dal-help-window.ui</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/css">
    <file>app.css</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/icons/scalable/actions">
    <file alias="place-history-symbolic.svg">icons/place-history-symbolic.svg</file>
    <file alias="place-learn-symbolic.svg">icons/place-learn-symbolic.svg</file>
    <file alias="place-odds-symbolic.svg">icons/place-odds-symbolic.svg</file>
    <file alias="place-play-symbolic.svg">icons/place-play-symbolic.svg</file>
    <file alias="place-variants-symbolic.svg">icons/place-variants-symbolic.svg</file>
  </gresource>
</gresources>
