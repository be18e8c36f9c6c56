<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/affray/icons/scalable/actions">
    <file alias="affray-aid-symbolic.svg">symbolic/affray-aid-symbolic.svg</file>
    <file alias="affray-dice-symbolic.svg">symbolic/affray-dice-symbolic.svg</file>
    <file alias="affray-creature-symbolic.svg">symbolic/affray-creature-symbolic.svg</file>
    <file alias="affray-heart-symbolic.svg">symbolic/affray-heart-symbolic.svg</file>
    <file alias="affray-learn-symbolic.svg">symbolic/affray-learn-symbolic.svg</file>
    <file alias="affray-lines-symbolic.svg">symbolic/affray-lines-symbolic.svg</file>
    <file alias="affray-melee-symbolic.svg">symbolic/affray-melee-symbolic.svg</file>
    <file alias="affray-missile-symbolic.svg">symbolic/affray-missile-symbolic.svg</file>
    <file alias="affray-open-symbolic.svg">symbolic/affray-open-symbolic.svg</file>
    <file alias="affray-puzzle-symbolic.svg">symbolic/affray-puzzle-symbolic.svg</file>
    <file alias="affray-rule-symbolic.svg">symbolic/affray-rule-symbolic.svg</file>
    <file alias="affray-secret-symbolic.svg">symbolic/affray-secret-symbolic.svg</file>
    <file alias="affray-sidebar-symbolic.svg">symbolic/affray-sidebar-symbolic.svg</file>
    <file alias="affray-slow-symbolic.svg">symbolic/affray-slow-symbolic.svg</file>
    <file alias="affray-spell-symbolic.svg">symbolic/affray-spell-symbolic.svg</file>
    <file alias="affray-table-symbolic.svg">symbolic/affray-table-symbolic.svg</file>
    <file alias="affray-unaware-symbolic.svg">symbolic/affray-unaware-symbolic.svg</file>
    <file alias="affray-waived-symbolic.svg">symbolic/affray-waived-symbolic.svg</file>
  </gresource>
</gresources>
