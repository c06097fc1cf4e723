<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/daldos/Daldos/review">
    <file>dal-review-summary.ui</file>
    <file>dal-review-view.ui</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/css">
    <file>review.css</file>
  </gresource>
</gresources>
