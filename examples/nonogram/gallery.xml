<?xml version="1.0" encoding="UTF-8"?>
<puzzleset>
<puzzle type="grid" defaultcolor="black" backgroundcolor="white">
<title>Boat</title>
<note>License: MIT</note>
<color name="white" char=".">FFFFFF</color>
<color name="black" char="X">000000</color>
<clues type="columns">
<line><count>1</count></line>
<line><count>1</count><count>2</count></line>
<line><count>2</count><count>3</count></line>
<line><count>3</count><count>3</count></line>
<line><count>9</count></line>
<line><count>4</count><count>3</count></line>
<line><count>3</count><count>3</count></line>
<line><count>2</count><count>3</count></line>
<line><count>1</count><count>2</count></line>
<line><count>1</count></line>
</clues>
<clues type="rows">
<line><count>1</count></line>
<line><count>2</count></line>
<line><count>4</count></line>
<line><count>6</count></line>
<line><count>8</count></line>
<line><count>1</count></line>
<line><count>10</count></line>
<line><count>8</count></line>
<line><count>6</count></line>
</clues>
<solution type="goal"><image>
|....X.....|
|....XX....|
|...XXXX...|
|..XXXXXX..|
|.XXXXXXXX.|
|....X.....|
|XXXXXXXXXX|
|.XXXXXXXX.|
|..XXXXXX..|
</image></solution>
</puzzle>
<puzzle type="grid" defaultcolor="black" backgroundcolor="white">
<title>Cat</title>
<note>License: MIT</note>
<color name="white" char=".">FFFFFF</color>
<color name="black" char="X">000000</color>
<clues type="columns">
<line></line>
<line><count>5</count><count>2</count></line>
<line><count>2</count><count>2</count><count>8</count></line>
<line><count>13</count></line>
<line><count>3</count><count>5</count></line>
<line><count>13</count></line>
<line><count>2</count><count>2</count><count>8</count></line>
<line><count>5</count><count>7</count></line>
<line><count>6</count></line>
<line><count>5</count></line>
<line><count>4</count></line>
<line><count>3</count></line>
<line><count>3</count><count>2</count></line>
<line><count>2</count><count>2</count><count>2</count></line>
<line><count>1</count><count>3</count></line>
</clues>
<clues type="rows">
<line><count>1</count><count>1</count></line>
<line><count>2</count><count>2</count></line>
<line><count>7</count></line>
<line><count>1</count><count>3</count><count>1</count></line>
<line><count>7</count><count>2</count></line>
<line><count>2</count><count>2</count><count>2</count></line>
<line><count>3</count><count>1</count></line>
<line><count>5</count><count>2</count></line>
<line><count>6</count><count>2</count></line>
<line><count>7</count><count>1</count></line>
<line><count>8</count><count>2</count></line>
<line><count>2</count><count>6</count><count>2</count></line>
<line><count>2</count><count>8</count></line>
<line><count>3</count><count>7</count></line>
<line><count>3</count><count>7</count></line>
</clues>
<solution type="goal"><image>
|.X.....X.......|
|.XX...XX.......|
|.XXXXXXX.......|
|.X.XXX.X.......|
|.XXXXXXX.....XX|
|..XX.XX.....XX.|
|...XXX......X..|
|..XXXXX.....XX.|
|..XXXXXX.....XX|
|..XXXXXXX.....X|
|..XXXXXXXX...XX|
|..XX.XXXXXX.XX.|
|..XX.XXXXXXXX..|
|.XXX.XXXXXXX...|
|.XXX.XXXXXXX...|
</image></solution>
</puzzle>
<puzzle type="grid" defaultcolor="black" backgroundcolor="white">
<title>Key</title>
<note>License: MIT</note>
<color name="white" char=".">FFFFFF</color>
<color name="black" char="X">000000</color>
<clues type="columns">
<line><count>4</count></line>
<line><count>5</count></line>
<line><count>3</count><count>2</count></line>
<line><count>2</count><count>2</count></line>
<line><count>2</count><count>2</count></line>
<line><count>2</count><count>2</count></line>
<line><count>6</count></line>
<line><count>4</count></line>
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>5</count></line>
<line><count>4</count></line>
<line><count>2</count></line>
<line><count>4</count></line>
<line><count>5</count></line>
<line><count>2</count></line>
</clues>
<clues type="rows">
<line><count>4</count></line>
<line><count>5</count></line>
<line><count>3</count><count>2</count></line>
<line><count>2</count><count>14</count></line>
<line><count>2</count><count>14</count></line>
<line><count>2</count><count>2</count><count>2</count><count>2</count></line>
<line><count>6</count><count>2</count><count>2</count></line>
<line><count>4</count><count>1</count><count>1</count></line>
</clues>
<solution type="goal"><image>
|..XXXX..............|
|..XXXXX.............|
|XXX...XX............|
|XX....XXXXXXXXXXXXXX|
|XX....XXXXXXXXXXXXXX|
|XX....XX......XX.XX.|
|.XXXXXX.......XX.XX.|
|..XXXX........X...X.|
</image></solution>
</puzzle>
<puzzle type="grid" defaultcolor="black" backgroundcolor="white">
<title>Kite</title>
<note>License: MIT</note>
<color name="white" char=".">FFFFFF</color>
<color name="black" char="X">000000</color>
<clues type="columns">
<line></line>
<line></line>
<line><count>1</count></line>
<line><count>1</count></line>
<line><count>1</count><count>1</count></line>
<line><count>3</count><count>1</count></line>
<line><count>3</count><count>1</count><count>2</count></line>
<line><count>1</count><count>1</count><count>1</count><count>1</count></line>
<line><count>1</count><count>1</count><count>2</count><count>1</count></line>
<line><count>1</count><count>7</count><count>1</count><count>1</count></line>
<line><count>1</count><count>1</count><count>1</count></line>
<line><count>2</count><count>1</count><count>1</count></line>
<line><count>1</count><count>3</count></line>
<line><count>3</count></line>
<line></line>
</clues>
<clues type="rows">
<line><count>1</count></line>
<line><count>1</count><count>2</count></line>
<line><count>1</count><count>1</count><count>1</count></line>
<line><count>1</count><count>1</count><count>1</count></line>
<line><count>2</count><count>1</count><count>1</count></line>
<line><count>10</count></line>
<line><count>1</count><count>1</count><count>2</count></line>
<line><count>1</count><count>1</count><count>1</count></line>
<line><count>3</count><count>1</count></line>
<line><count>1</count><count>1</count></line>
<line><count>1</count></line>
<line><count>2</count><count>1</count><count>1</count></line>
<line><count>1</count><count>3</count><count>1</count></line>
<line></line>
<line></line>
</clues>
<solution type="goal"><image>
|.........X.....|
|........X.XX...|
|.......X.X.X...|
|......X..X..X..|
|.....XX..X...X.|
|....XXXXXXXXXX.|
|.....X...X..XX.|
|......X..X..X..|
|.......XXX.X...|
|........X.X....|
|.........X.....|
|...XX.X.X......|
|..X..XXX.X.....|
|...............|
|...............|
</image></solution>
</puzzle>
<puzzle type="grid" defaultcolor="black" backgroundcolor="white">
<title>Teapot</title>
<note>License: MIT</note>
<color name="white" char=".">FFFFFF</color>
<color name="black" char="X">000000</color>
<clues type="columns">
<line><count>2</count></line>
<line><count>4</count></line>
<line><count>5</count><count>1</count></line>
<line><count>4</count><count>1</count></line>
<line><count>6</count><count>1</count></line>
<line><count>8</count><count>1</count></line>
<line><count>1</count><count>10</count></line>
<line><count>1</count><count>10</count></line>
<line><count>2</count><count>3</count><count>1</count><count>4</count></line>
<line><count>3</count><count>4</count><count>5</count></line>
<line><count>3</count><count>4</count><count>5</count></line>
<line><count>2</count><count>3</count><count>1</count><count>4</count></line>
<line><count>1</count><count>10</count></line>
<line><count>1</count><count>10</count></line>
<line><count>8</count><count>1</count></line>
<line><count>6</count><count>1</count></line>
<line><count>1</count><count>1</count><count>1</count></line>
<line><count>1</count><count>1</count><count>1</count></line>
<line><count>2</count><count>2</count></line>
<line><count>4</count></line>
</clues>
<clues type="rows">
<line><count>2</count></line>
<line><count>4</count></line>
<line><count>8</count></line>
<line><count>2</count></line>
<line><count>3</count><count>10</count><count>3</count></line>
<line><count>2</count><count>12</count><count>2</count></line>
<line><count>15</count><count>1</count></line>
<line><count>6</count><count>2</count><count>4</count><count>1</count></line>
<line><count>7</count><count>5</count><count>2</count></line>
<line><count>5</count><count>2</count><count>7</count></line>
<line><count>12</count></line>
<line><count>10</count></line>
<line><count>8</count></line>
<line><count>16</count></line>
</clues>
<solution type="goal"><image>
|.........XX.........|
|........XXXX........|
|......XXXXXXXX......|
|XX..................|
|XXX..XXXXXXXXXX.XXX.|
|.XX.XXXXXXXXXXXX..XX|
|.XXXXXXXXXXXXXXX...X|
|..XXXXXX.XX.XXXX...X|
|..XXXXXXX..XXXXX..XX|
|...XXXXX.XX.XXXXXXX.|
|....XXXXXXXXXXXX....|
|.....XXXXXXXXXX.....|
|......XXXXXXXX......|
|..XXXXXXXXXXXXXXXX..|
</image></solution>
</puzzle>
<puzzle type="grid" defaultcolor="green" backgroundcolor="white">
<title>Toadstool</title>
<note>License: MIT</note>
<color name="white" char=".">FFFFFF</color>
<color name="red" char="r">FF0000</color>
<color name="orange" char="o">FFA500</color>
<color name="green" char="g">00A000</color>
<clues type="columns">
<line><count color="red">3</count><count>1</count></line>
<line><count color="red">6</count><count>4</count></line>
<line><count color="red">3</count><count color="red">3</count><count>2</count></line>
<line><count color="red">8</count><count>3</count></line>
<line><count color="red">1</count><count color="red">5</count><count>1</count></line>
<line><count color="red">2</count><count color="red">5</count><count color="orange">3</count><count>1</count></line>
<line><count color="red">9</count><count color="orange">5</count><count>1</count></line>
<line><count color="red">6</count><count color="red">2</count><count color="orange">5</count><count>1</count></line>
<line><count color="red">6</count><count color="red">2</count><count color="orange">5</count><count>1</count></line>
<line><count color="red">3</count><count color="red">4</count><count color="orange">2</count><count>1</count></line>
<line><count color="red">2</count><count color="red">4</count><count>1</count></line>
<line><count color="red">8</count><count>3</count></line>
<line><count color="red">4</count><count color="red">2</count><count>2</count></line>
<line><count color="red">6</count><count>4</count></line>
<line><count color="red">3</count><count>1</count></line>
</clues>
<clues type="rows">
<line><count color="red">5</count></line>
<line><count color="red">9</count></line>
<line><count color="red">2</count><count color="red">7</count></line>
<line><count color="red">3</count><count color="red">3</count><count color="red">3</count></line>
<line><count color="red">8</count><count color="red">3</count></line>
<line><count color="red">2</count><count color="red">12</count></line>
<line><count color="red">7</count><count color="red">3</count><count color="red">2</count></line>
<line><count color="red">15</count></line>
<line><count color="red">13</count></line>
<line><count color="orange">3</count></line>
<line><count color="orange">3</count></line>
<line><count>1</count><count color="orange">4</count><count>1</count></line>
<line><count>1</count><count>1</count><count color="orange">5</count><count>1</count><count>1</count></line>
<line><count>3</count><count color="orange">5</count><count>3</count></line>
<line><count>15</count></line>
</clues>
<solution type="goal"><image>
|.....rrrrr.....|
|...rrrrrrrrr...|
|..rr..rrrrrrr..|
|.rrr..rrr..rrr.|
|.rrrrrrrr..rrr.|
|rr.rrrrrrrrrrrr|
|rrrrrrr..rrr.rr|
|rrrrrrrrrrrrrrr|
|.rrrrrrrrrrrrr.|
|......ooo......|
|......ooo......|
|.g...oooo....g.|
|.g.g.ooooo.g.g.|
|.ggg.ooooo.ggg.|
|ggggggggggggggg|
</image></solution>
</puzzle>
<puzzle type="grid" defaultcolor="blue" backgroundcolor="white">
<title>Lighthouse</title>
<note>License: MIT</note>
<color name="white" char=".">FFFEFE</color>
<color name="red" char="r">CE2F2F</color>
<color name="yellow" char="y">FBCE34</color>
<color name="navy" char="n">152451</color>
<color name="blue" char="b">2F6FCD</color>
<clues type="columns">
<line><count color="yellow">6</count><count>3</count></line>
<line><count color="yellow">4</count><count>4</count></line>
<line><count color="yellow">4</count><count>4</count></line>
<line><count color="yellow">3</count><count>3</count></line>
<line><count color="yellow">3</count><count>3</count></line>
<line><count color="yellow">2</count><count>4</count></line>
<line><count color="yellow">1</count><count color="red">1</count><count>4</count></line>
<line><count color="yellow">1</count><count color="navy">1</count><count color="red">8</count><count>3</count></line>
<line><count color="red">1</count><count color="yellow">1</count><count color="navy">2</count><count color="red">8</count><count color="red">3</count><count>3</count></line>
<line><count color="red">1</count><count color="navy">6</count><count color="red">3</count><count color="red">3</count><count color="red">3</count><count>4</count></line>
<line><count color="red">3</count><count color="navy">1</count><count color="navy">2</count><count color="red">3</count><count color="red">3</count><count color="red">3</count><count>4</count></line>
<line><count color="red">4</count><count color="navy">1</count><count color="navy">2</count><count color="red">3</count><count color="red">3</count><count color="red">3</count><count>3</count></line>
<line><count color="red">3</count><count color="navy">1</count><count color="navy">2</count><count color="red">3</count><count color="red">3</count><count color="red">3</count><count>4</count></line>
<line><count color="red">1</count><count color="navy">6</count><count color="red">3</count><count color="red">3</count><count color="red">3</count><count>4</count></line>
<line><count color="red">1</count><count color="yellow">1</count><count color="navy">2</count><count color="red">4</count><count color="red">3</count><count color="red">3</count><count>3</count></line>
<line><count color="yellow">1</count><count color="navy">1</count><count color="red">1</count><count color="red">8</count><count>3</count></line>
<line><count color="yellow">1</count><count color="red">2</count><count>4</count></line>
<line><count color="yellow">2</count><count>4</count></line>
<line><count color="yellow">3</count><count>4</count></line>
<line><count color="yellow">3</count><count>3</count></line>
<line><count color="yellow">4</count><count>4</count></line>
<line><count color="yellow">4</count><count>4</count></line>
<line><count color="yellow">6</count><count>3</count></line>
</clues>
<clues type="rows">
<line></line>
<line><count color="red">1</count></line>
<line><count color="red">3</count></line>
<line><count color="red">3</count></line>
<line><count color="yellow">1</count><count color="red">5</count><count color="yellow">1</count></line>
<line><count color="yellow">3</count><count color="red">1</count><count color="navy">5</count><count color="red">1</count><count color="yellow">3</count></line>
<line><count color="yellow">6</count><count color="navy">1</count><count color="navy">1</count><count color="yellow">6</count></line>
<line><count color="yellow">9</count><count color="navy">1</count><count color="navy">1</count><count color="yellow">9</count></line>
<line><count color="yellow">5</count><count color="navy">1</count><count color="navy">1</count><count color="yellow">5</count></line>
<line><count color="yellow">1</count><count color="navy">7</count><count color="yellow">1</count></line>
<line><count color="navy">9</count></line>
<line><count color="red">5</count></line>
<line><count color="red">7</count></line>
<line><count color="red">7</count></line>
<line><count color="red">1</count><count color="red">1</count></line>
<line><count color="red">1</count><count color="red">1</count></line>
<line><count color="red">1</count><count color="red">1</count></line>
<line><count color="red">7</count></line>
<line><count color="red">9</count></line>
<line><count color="red">9</count></line>
<line><count color="red">1</count><count color="red">1</count></line>
<line><count color="red">1</count><count color="red">1</count></line>
<line><count color="red">1</count><count color="red">1</count></line>
<line><count color="red">9</count></line>
<line><count color="red">10</count></line>
<line><count color="red">11</count></line>
<line><count>2</count><count>2</count><count>2</count><count>2</count><count>3</count><count>2</count></line>
<line><count>23</count></line>
<line><count>23</count></line>
<line><count>23</count></line>
</clues>
<solution type="goal"><image>
|.......................|
|...........r...........|
|..........rrr..........|
|..........rrr..........|
|y........rrrrr........y|
|yyy.....rnnnnnr.....yyy|
|yyyyyy...n...n...yyyyyy|
|yyyyyyyyyn...nyyyyyyyyy|
|yyyyy....n...n....yyyyy|
|y.......nnnnnnn.......y|
|.......nnnnnnnnn.......|
|.........rrrrr.........|
|........rrrrrrr........|
|........rrrrrrr........|
|........r.....r........|
|........r.....r........|
|........r......r.......|
|........rrrrrrr........|
|.......rrrrrrrrr.......|
|.......rrrrrrrrr.......|
|.......r.......r.......|
|.......r.......r.......|
|.......r.......r.......|
|.......rrrrrrrrr.......|
|.......rrrrrrrrrr......|
|......rrrrrrrrrrr......|
|.bb..bb..bb.bb..bbb.bb.|
|bbbbbbbbbbbbbbbbbbbbbbb|
|bbbbbbbbbbbbbbbbbbbbbbb|
|bbbbbbbbbbbbbbbbbbbbbbb|
</image></solution>
</puzzle>
</puzzleset>
