- name: the event is played again, at its cost
  p1: {play: [Pawn = character, It = 08047], hand: ["Shot = event cost 1; play: deal 2 to opponent.characters"], resources: 3}
  steps:
    - p1: [play Shot, "yes"]
  expect: {Pawn2: damage 4, It: exhausted, p1: {resources: 1}}

- name: it may be kept for later
  p1: {play: [Pawn = character, It = 08047], hand: ["Shot = event cost 1; play: deal 2 to opponent.characters"], resources: 3}
  steps:
    - p1: [play Shot, "no"]
  expect: {Pawn2: damage 2, It: ready}

- name: Ambush twice gives one extra action
  p1: {play: [Pawn = character, It = 08047], hand: ["Dash = event cost 0; Ambush"], pool: [1R, 1Dr]}
  steps:
    - p1: [play Dash, "yes"]
    - expect: {next: p1 extra}
    - p1: resolve 1R
  expect: {next: p2}

- name: an event played as an extra action earns no more
  p1: {play: [Pawn = character, It = 08047], hand: ["Dash = event cost 0; Ambush", "Dart = event cost 0; Ambush"], pool: [1R]}
  steps:
    - p1: [play Dash, "no", play Dart, "yes"]
  expect: {next: p2}

- name: an event that has set itself aside is not played again
  p1: {play: [Pawn = character, It = 08047], hand: [Shot], resources: 3}
  script: |
    card X1 "Shot"
      event
      cost 1
      play:
        deal 2 to opponent.characters
        set aside self
  steps:
    - p1: [play Shot, "yes"]
  expect: {Pawn2: damage 2, p1: {resources: 2}, next: p2}
