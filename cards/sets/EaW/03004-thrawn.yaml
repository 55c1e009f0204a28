- name: he names a cost, sees the hand and discards a match
  p1: {play: [Thrawn]}
  p2: {hand: [A = event cost 2, B = support cost 2, C = event cost 1]}
  steps:
    - p1: [activate Thrawn, yes]
    - expect: {p1: {sees: []}}
    - p1: number 2
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    p2: {discard: [B]}
    p1: {sees: [A, C]}

- name: without a number he sees nothing
  p1: {play: [Thrawn]}
  p2: {hand: [A = event cost 0]}
  steps:
    - p1: [activate Thrawn, no]
  expect:
    p2: {hand: [A]}
    p1: {sees: []}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 03004]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: zero can be named, and only one match goes
  p1: {play: ["03004"]}
  p2: {hand: [A = event cost 0, B = event cost 0, C = event cost 1]}
  steps:
    - p1: [activate Thrawn, yes, number 0]
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {p2: {hand: [A, C]}}
