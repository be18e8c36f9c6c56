<spreadsheet><style name="s"><table-properties display="false"/></style><table name="Foes">
<table-row><table-cell><p>Name</p></table-cell><table-cell number-columns-spanned="2"><p>HP</p></table-cell></table-row>
<table-row number-rows-repeated="2"><table-cell number-rows-spanned="2"><annotation><p>x</p></annotation><p>Big<s/>Bob</p></table-cell>
<table-cell value-type="float" value="5" number-columns-repeated="1"/><covered-table-cell/></table-row>
</table><table name="Old" style-name="s"><table-row><table-cell><p>2 Rats</p></table-cell></table-row></table></spreadsheet>
