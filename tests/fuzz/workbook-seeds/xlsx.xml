<all><sheet name="Party" state="visible" id="a"/><Relationship Id="a" Target="sheet.xml"/>
<numFmt numFmtId="164" formatCode="d/m"/><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs>
<si><t>Name</t></si><si><r><t>HP</t></r><rPh><t>x</t></rPh></si>
<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c t="str"><v>CR</v></c></row>
<row><c t="inlineStr"><is><t>Ann</t></is></c><c><f>1</f><v>12.0</v></c><c s="1"><v>45547</v></c></row>
<row r="3"><c r="C3" t="b"><v>1</v></c></row><mergeCell ref="A2:A3"/></all>
