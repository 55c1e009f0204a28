- name: a wrong guess makes the trooper elite
  p1: {play: [Rex = red character, Plot = 13005A], pool: [1RD, 2RD, +1MD, 1ID, 2MD], battlefield: Field = battlefield}
  steps:
    - p1: use Plot
    - p2: name Arc Trooper Fives
  expect: {Plot: character elite ready health 8 titled Arc Trooper Echo}

- name: a right guess does not
  p1: {play: [Rex = red character, Plot = 13005A], pool: [1RD, 2RD, +1MD, 1ID, 2MD], battlefield: Field = battlefield}
  steps:
    - p1: use Plot
    - has: [name Arc Trooper Echo, name Arc Trooper Fives, name Clone Commander Wolffe]
    - p2: name Arc Trooper Echo
  expect: {Plot: character not elite titled Arc Trooper Echo}

- name: its owner picks the reverse side as the game begins
  source: Clarifications, Send in the Troopers
  setup: true
  p1: {play: ["Rex = red character die 1RD 1RD 1RD 1RD 1RD 1RD health 10; action: flip you.cards plot", Plot = 13005A]}
  steps:
    - p1: [name Arc Trooper Fives, done]
    - p2: done
    - p1: pick p1
    - p1: use Rex
  expect: {Plot: titled Arc Trooper Fives}

- name: four damage dice of your own are too few
  p1: {play: [Rex = red character, Plot = 13005A], pool: [1RD, 2RD, 1Sh, 1ID, 2MD], battlefield: Field = battlefield}
  p2: {pool: [3RD]}
  steps:
    - lacks: [use Plot]

- name: it needs the battlefield
  p1: {play: [Rex = red character, Plot = 13005A], pool: [1RD, 2RD, +1MD, 1ID, 2MD]}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [use Plot]

- name: a side with no symbol is not among the five
  p1: {play: [Rex = red character, Plot = 13005A], pool: [1RD, 2RD, +1*, 1ID, 2MD], battlefield: Field = battlefield}
  steps:
    - lacks: [use Plot]
