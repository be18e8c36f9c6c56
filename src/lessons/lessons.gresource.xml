<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/affray/lessons">
    <file alias="aid.battle">battles/aid.battle</file>
    <file alias="ambush.battle">battles/ambush.battle</file>
    <file alias="back-line.battle">battles/back-line.battle</file>
    <file alias="choosing.battle">battles/choosing.battle</file>
    <file alias="core-rule.battle">battles/core-rule.battle</file>
    <file alias="engaging.battle">battles/engaging.battle</file>
    <file alias="falls.battle">battles/falls.battle</file>
    <file alias="forming-up.battle">battles/forming-up.battle</file>
    <file alias="ganging-up.battle">battles/ganging-up.battle</file>
    <file alias="limit.battle">battles/limit.battle</file>
    <file alias="missiles.battle">battles/missiles.battle</file>
    <file alias="one-fight-lines.battle">battles/one-fight-lines.battle</file>
    <file alias="one-fight-open.battle">battles/one-fight-open.battle</file>
    <file alias="peeling-off.battle">battles/peeling-off.battle</file>
    <file alias="regrouping.battle">battles/regrouping.battle</file>
    <file alias="resolving.battle">battles/resolving.battle</file>
    <file alias="second-opponent.battle">battles/second-opponent.battle</file>
    <file alias="splitting.battle">battles/splitting.battle</file>
    <file alias="strike-ranks.battle">battles/strike-ranks.battle</file>
    <file alias="support.battle">battles/support.battle</file>
    <file alias="turn-order.battle">battles/turn-order.battle</file>
    <file alias="two-against-two.battle">battles/two-against-two.battle</file>
    <file alias="whole-fight.battle">battles/whole-fight.battle</file>
    <file alias="width.battle">battles/width.battle</file>
    <file alias="wounds.battle">battles/wounds.battle</file>
  </gresource>
</gresources>
