- name: it rolls one die of your character of eighteen points
  p1:
    play: [Lord = unique blue character points 14/18 die 1MD 2MD 3MD 1Sh 1R - (elite), Near = unique blue character points 17/20 die 1R 1R 1R 1R 1R 1R, Gun = upgrade die 1R 1R 1R 1R 1R 1R (on Lord)]
    hand: [Anticipation]
    resources: 1
  p2: {play: [Foe = red character points 20 die 1R 1R 1R 1R 1R 1R]}
  luck: [3MD]
  steps:
    - p1: play Anticipation
  expect: {Lord: ready, p1: {pool: [Lord 3MD]}}

- name: it can be played free as an opponent makes you discard it
  p1: {play: [Lord = blue character points 18 die 1MD 2MD 3MD 1Sh 1R -], hand: [Anticipation, Other = event]}
  p2: {pool: [1Dc]}
  turn: p2
  luck: [Anticipation, 3MD]
  steps:
    - p2: resolve 1Dc
    - p1: "yes"
  expect: {p1: {pool: [Lord 3MD], hand: [Other], discard: [Anticipation]}, next: p1}

- name: or as an opponent reveals it
  p1: {play: [Lord = blue character points 18 die 1MD 2MD 3MD 1Sh 1R -], hand: [Anticipation]}
  p2: {play: [Spy = red character health 10; Detect]}
  turn: p2
  steps:
    - p2: activate Spy
    - p1: "yes"
  expect: {p1: {pool: 1, discard: [Anticipation]}}

- name: a look is not a reveal, and the free play can be declined
  p1: {play: [Lord = blue character points 18 die 1MD 2MD 3MD 1Sh 1R -], hand: [Anticipation]}
  p2: {hand: ["Peek = event cost 0; play: look at opponent.hand"], pool: [1Dc]}
  turn: p2
  steps:
    - p2: play Peek
    - p1: pass
    - p2: resolve 1Dc
    - p1: "no"
  expect: {p1: {pool: [], discard: [Anticipation]}}

- name: your own discard does not play it
  p1: {play: [Lord = blue character points 18 die 1MD 2MD 3MD 1Sh 1R -], hand: [Anticipation], pool: ["-"]}
  steps:
    - p1: reroll with Anticipation
  expect: {p1: {pool: 1}, next: p2}

- name: a discard that an opposing card makes you choose does
  p1: {play: [Lord = blue character points 18 die 1MD 2MD 3MD 1Sh 1R -], hand: [Anticipation, Other = event]}
  p2: {hand: ["Threat = event cost 0; play: by opponent: discard one of opponent.hand"]}
  turn: p2
  steps:
    - p2: play Threat
    - p1: [pick Anticipation, "yes"]
  expect: {p1: {pool: 1, hand: [Other]}}

- name: being detected is being revealed
  p1: {play: ["Spy = character; Detect"]}
  p2: {play: [Big = character points 18 die 1MD 1MD 1MD 1MD 1MD 1MD], hand: [It = 21103]}
  steps:
    - p1: activate Spy
    - p2: yes
  expect:
    p2: {pool: 1, discard: [It]}

- name: both copies are played as the hand is revealed
  p1: {hand: ["Look = event cost 0; play: reveal opponent.hand"]}
  p2: {play: [Big = character points 18/22 die 1MD 1MD 1MD 1MD 1MD 1MD (elite)], hand: [2x 21103]}
  steps:
    - p1: play Look
    - p2: [yes, yes]
  expect:
    p2: {pool: 2, hand: 0}

- name: the die must come from a character that has one to roll
  p1:
    play: [A = character points 18 die 1R 1R 1R 1R 1R 1R, B = character points 18 die 2MD 2MD 2MD 2MD 2MD 2MD]
    pool: [A 1R]
    hand: [It = 21103]
    resources: 1
  steps:
    - p1: play It
  expect: {p1: {pool: [A 1R, B 2MD]}, next: p2}
