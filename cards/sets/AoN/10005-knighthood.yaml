- name: a blue character becomes a Jedi and anyone may get a shield
  p1: {hand: [Knighthood], resources: 0, play: [A = blue character, B = red character]}
  steps:
    - p1: [play Knighthood, yes, pick B]
  expect: {A: jedi, B: shields 1 not jedi}

- name: moved to a red character, it makes that one the Jedi
  p1: {play: [A = blue character, B = red character, Knighthood (on A)], hand: ["Shift = event cost 0; play: attach upgrades to one of you.characters red"]}
  steps:
    - p1: play Shift
  expect: {A: not jedi, B: jedi shields 0, next: p2}
