- name: taking the battlefield and the round's end each add a token
  p1: {play: [Plot = 15021]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: claim
    - expect: {Plot: damage 1}
    - p2: pass
  expect: {Plot: damage 2, round: 2}

- name: claiming what you already hold adds none
  p1: {play: [Plot = 15021], battlefield: Field = battlefield}
  steps:
    - p1: claim
  expect: {Plot: damage 0}

- name: any number of its tokens become indirect damage
  p1: {play: [Plot = 15021 (damage 3)]}
  steps:
    - p1: [use Plot, number 2]
  expect: {Plot: damage 1, Pawn2: damage 2}

- name: the reprint gains a token when an effect takes the battlefield
  p1: {play: [Plot = 20240], hand: ["Seize = event cost 0; play: take control of battlefield"]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: play Seize
  expect: {Plot: damage 1}
