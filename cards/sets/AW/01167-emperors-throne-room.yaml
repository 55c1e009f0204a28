- name: turns a die to its special and resolves it
  p1: {battlefield: Emperor's Throne Room, play: ["Ace = character health 10 die Sp 1RD 1MD 1Sh 1R -; special: gain 3 resources (elite)"], pool: [Ace 1RD, Ace -, 2MD]}
  steps:
    - p1: [claim, ability Emperor's Throne Room]
    - offers: [pick Ace 1RD, pick Ace -]
    - p1: [pick Ace -, yes]
  expect:
    p1: {resources: 3, pool: [Ace 1RD, 2MD]}

- name: resolving it is optional
  p1: {battlefield: Emperor's Throne Room, play: ["Ace = character health 10 die Sp 1RD 1MD 1Sh 1R -; special: gain 3 resources"], pool: [Ace -]}
  steps:
    - p1: [claim, ability Emperor's Throne Room, no]
  expect:
    p1: {resources: 0, pool: [Ace Sp]}

- name: a die on its only special cannot be turned, so is not resolved
  source: Rules Reference, part 8, Turn
  p1: {battlefield: Emperor's Throne Room, play: ["Ace = character health 10 die Sp 1RD 1MD 1Sh 1R -; special: gain 3 resources"], pool: [Ace Sp]}
  steps:
    - p1: [claim, ability Emperor's Throne Room]
  expect:
    p1: {resources: 0, pool: [Ace Sp]}
    next: p2

- name: a die that shows its only special is not resolved
  p1: {battlefield: Emperor's Throne Room, play: ["A = character die Sp 1R 1R 1R 1R -; special: gain 3 resources"], pool: [A Sp]}
  p2: {hand: [Dodge], resources: 2}
  steps:
    - p1: [claim, ability Emperor's Throne Room]
  expect: {p1: {resources: 0, pool: [A Sp]}}
