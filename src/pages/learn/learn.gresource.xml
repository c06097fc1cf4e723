<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/daldos/Daldos/learn">
    <file>dal-course-map.ui</file>
    <file>dal-lesson-end.ui</file>
    <file>dal-lesson-view.ui</file>
    <file>dal-task-view.ui</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/css">
    <file>learn.css</file>
  </gresource>
  <gresource prefix="/org/daldos/Daldos/icons/scalable/actions">
    <file alias="learn-learner-symbolic.svg">icons/learn-learner-symbolic.svg</file>
    <file alias="learn-map-symbolic.svg">icons/learn-map-symbolic.svg</file>
    <file alias="learn-open-symbolic.svg">icons/learn-open-symbolic.svg</file>
    <file alias="learn-retry-symbolic.svg">icons/learn-retry-symbolic.svg</file>
    <file alias="learn-solved-symbolic.svg">icons/learn-solved-symbolic.svg</file>
    <file alias="learn-star-symbolic.svg">icons/learn-star-symbolic.svg</file>
  </gresource>
</gresources>
