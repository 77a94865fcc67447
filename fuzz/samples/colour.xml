<?xml version="1.0" encoding="UTF-8"?>
<puzzleset>
<puzzle type="grid" defaultcolor="blue" backgroundcolor="white">
<title>Light &amp; house</title>
<color name="white" char=".">FFFEFE</color>
<color name="red" char="r">CE2F2F</color>
<color name="yellow" char="y">FBCE34</color>
<color name="blue" char="b">295FB1</color>
<clues type="columns">
<line><count color="yellow">1</count><count>1</count></line>
<line><count color="yellow">1</count><count>1</count></line>
<line><count color="red">1</count><count>1</count><count color="red">2</count><count>1</count></line>
<line><count color="yellow">1</count><count>1</count></line>
<line><count color="yellow">1</count><count>1</count></line>
</clues>
<clues type="rows">
<line><count color="red">1</count></line>
<line><count color="yellow">2</count><count>1</count><count color="yellow">2</count></line>
<line><count color="red">1</count></line>
<line><count color="red">1</count></line>
<line></line>
<line><count>5</count></line>
</clues>
<solution type="goal"><image>
|..r..|
|yybyy|
|..r..|
|..r..|
|.....|
|bbbbb|
</image></solution>
</puzzle>
</puzzleset>
