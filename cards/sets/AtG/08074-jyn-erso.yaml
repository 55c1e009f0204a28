- name: she looks and discards
  p1: {play: [Jyn Erso]}
  p2: {deck: [A = event, B = event, C = event, Filler]}
  steps:
    - p1: [activate Jyn Erso, yes]
    - offers: [pick A, pick B, pick C]
    - p1: [pick B, pick A, yes]
  expect: {p2: {deck: [A, B, Filler], discard: [C]}, p1: {sees: 2}}

- name: she may leave the deck alone
  p1: {play: [Jyn Erso]}
  steps:
    - p1: [activate Jyn Erso, no]
  expect: {p2: {deck: 10}, p1: {sees: 0}, next: p2}

- name: she may look and discard nothing
  p1: {play: [Jyn Erso]}
  p2: {deck: [A = event, B = event]}
  steps:
    - p1: [activate Jyn Erso, yes, pick A, no]
  expect: {p2: {deck: [B, A], discard: 0}, next: p2}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 08074]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}
