- name: on Rex it allows a second copy
  source: Rules Reference, clarification of Rex's Blaster Pistol
  p1: {play: [Rex = character, B = character, First = 07087 (on Rex)], hand: [Second = 07087], resources: 2}
  steps:
    - p1: [play Second, pick B]
  expect: {First: on Rex, Second: on B}

- name: on another it does not
  source: Rules Reference, clarification of Rex's Blaster Pistol
  p1: {play: [Rex = character, B = character, First = 07087 (on B)], hand: [Second = 07087], resources: 2}
  steps:
    - lacks: [play Second]

- name: with the battlefield another character follows
  p1: {battlefield: Hill = battlefield, play: [A = character, B = character, Rex's Blaster Pistol (on A)]}
  steps:
    - p1: [activate A, yes]
  expect: {B: exhausted}

- name: without it nobody does
  p1: {play: [A = character, B = character, Rex's Blaster Pistol (on A)]}
  p2: {battlefield: Hill = battlefield}
  steps:
    - p1: activate A
  expect: {B: ready, next: p2}

- name: control of the battlefield is tested when the ability resolves
  script: |
    card X1 "Storm"
      event
      cost 0
      play:
        activate one of you.characters
        take control of battlefield
  p1: {play: [A = character, B = character, Rex's Blaster Pistol (on A)], hand: [Storm]}
  p2: {battlefield: Hill = battlefield}
  steps:
    - p1: [play Storm, pick A, yes]
  expect: {B: exhausted}

- name: a copy that waits facedown is not unique either
  p1:
    play: [Rex = character, First = 07087 (on Rex)]
    aside: [Old = 02131, Second = 07087 (under Old)]
    hand: [New = 02131]
  steps:
    - p1: [play New, option 2, done]
  expect: {First: on Rex, Second: on Rex}

- name: nor is one that Secret Mission has set aside
  p1:
    play: [Rex = character, First = 07087 (on Rex)]
    hand: [Mission = 14045]
    deck: [Second = 07087, Filler]
    resources: 3
  p2: {hand: [Dodge (detected)]}
  steps:
    - p1: play Mission
    - p2: pass
    - p1: [play Second, done]
  expect: {First: on Rex, Second: on Rex}

- name: when the copy on Rex leaves him, one of two must go
  p1: {play: [Rex, B = character, One = 07087 (on Rex), Two = 07087 (on B)], hand: ["Shift = event cost 0; play: attach you.upgrades where (it.host titled \"Rex\") to you.characters not titled \"Rex\""]}
  steps:
    - p1: [play Shift, pick One]
  expect: {One: in discard, Two: on B}
