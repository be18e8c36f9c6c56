<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/affray">
    <file preprocess="xml-stripblanks">battle-card.ui</file>
    <file preprocess="xml-stripblanks">battle-page.ui</file>
    <file preprocess="xml-stripblanks">help-window.ui</file>
    <file preprocess="xml-stripblanks">learn-card.ui</file>
    <file preprocess="xml-stripblanks">learn-page.ui</file>
    <file preprocess="xml-stripblanks">annotation-dialog.ui</file>
    <file preprocess="xml-stripblanks">lesson-page.ui</file>
    <file preprocess="xml-stripblanks">blow-panel.ui</file>
    <file preprocess="xml-stripblanks">condition-panel.ui</file>
    <file preprocess="xml-stripblanks">figure-details.ui</file>
    <file preprocess="xml-stripblanks">editor-page.ui</file>
    <file preprocess="xml-stripblanks">editor-side.ui</file>
    <file preprocess="xml-stripblanks">figure-dialog.ui</file>
    <file preprocess="xml-stripblanks">figure-row.ui</file>
    <file preprocess="xml-stripblanks">token-image-chooser.ui</file>
    <file preprocess="xml-stripblanks">creature-row.ui</file>
    <file preprocess="xml-stripblanks">creatures-view.ui</file>
    <file preprocess="xml-stripblanks">encounter-card.ui</file>
    <file preprocess="xml-stripblanks">encounters-view.ui</file>
    <file preprocess="xml-stripblanks">library-page.ui</file>
    <file preprocess="xml-stripblanks">parties-view.ui</file>
    <file preprocess="xml-stripblanks">party-card.ui</file>
    <file preprocess="xml-stripblanks">log-page.ui</file>
    <file preprocess="xml-stripblanks">reinforce-dialog.ui</file>
    <file preprocess="xml-stripblanks">roster-dialog.ui</file>
    <file preprocess="xml-stripblanks">rules-form.ui</file>
    <file preprocess="xml-stripblanks" alias="gtk/menus.ui">menus.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">start-page.ui</file>
    <file alias="app.svg">../icons/app.svg</file>
    <file>examples/broos.battle</file>
    <file>examples/peel-off.battle</file>
    <file>examples/giant.battle</file>
    <file preprocess="xml-stripblanks">table-bring-on.ui</file>
    <file preprocess="xml-stripblanks">table-button.ui</file>
    <file preprocess="xml-stripblanks">table-controls.ui</file>
    <file preprocess="xml-stripblanks">print-dialog.ui</file>
    <file preprocess="xml-stripblanks">print-preview.ui</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file>style.css</file>
  </gresource>
</gresources>
