- name: Ambush on your own battlefield
  p1: {battlefield: B = battlefield, hand: [Drop In]}
  steps:
    - p1: [play Drop In]
  expect: {Pawn1: exhausted, next: p1 extra}

- name: none on one merely controlled
  p1: {battlefield: B = battlefield (owner p2), hand: [Drop In]}
  steps:
    - p1: [play Drop In]
  expect: {Pawn1: exhausted, next: p2}

- name: played from another's hand, it asks whose battlefield its player is on
  p1: {battlefield: B = battlefield, play: ["Spy = support; action: play one of opponent.hand event"]}
  p2: {hand: [Drop In]}
  steps:
    - p1: use Spy
  expect: {Pawn1: exhausted, next: p1 extra}

- name: your own battlefield gives Ambush though an opponent controls it, and a support can be activated
  p1: {play: [A = character (exhausted), V = support die 1RD 2RD 3RD 1Sh 1R -, Foresight], hand: [Drop In]}
  p2: {battlefield: Mos Espa Arena (owner p1)}
  steps:
    - p1: play Drop In
  expect: {V: exhausted, Foresight: ready, next: p1 extra}
