- name: playing a detected card is punished
  p1: {play: [It = 14022]}
  p2: {hand: [A = event]}
  steps:
    - p1: [activate It]
    - p2: [play A]
    - p1: ["yes", pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a hidden card is not
  p1: {play: [It = 14022]}
  p2: {hand: [A = event]}
  turn: p2
  steps:
    - p2: [play A]
  expect: {next: p1}

- name: her resource die stocks a card
  p1: {play: [It = 14022, Bank = support], pool: [It +2R]}
  steps:
    - p1: [use It, option 1, number 2]
  expect: {Bank: resources 2, p1: {pool: []}}

- name: or drains one
  p1: {play: [It = 14022], pool: [It 1R]}
  p2: {play: [Foe = character, Bank = support (resources 3)]}
  steps:
    - p1: [use It, option 2, number 2]
  expect: {Bank: resources 1}

- name: playing a detected card of your own deals nothing
  p1: {play: [It = 14022], hand: [A = event (detected)]}
  steps:
    - p1: play A
  expect: {next: p2}
