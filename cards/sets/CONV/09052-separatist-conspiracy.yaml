- name: unopposed it draws a card for each leader
  p1: {play: [Separatist Conspiracy, A = leader character, B = leader character, C = leader support]}
  p2: {resources: 1, hand: [Filler]}
  steps:
    - p1: use Separatist Conspiracy
    - offers: [number 0, number 1, number 2]
    - p1: number 2
    - p2: [no, no]
  expect: {p1: {hand: 2}, Separatist Conspiracy: exhausted}

- name: a resource stops it
  p1: {play: [Separatist Conspiracy, A = leader character]}
  p2: {resources: 1, hand: [Filler]}
  steps:
    - p1: [use Separatist Conspiracy, number 1]
    - p2: yes
  expect: {p1: {hand: 0}, p2: {resources: 0, hand: 1}}

- name: so does a card
  p1: {play: [Separatist Conspiracy, A = leader character]}
  p2: {hand: [Filler]}
  steps:
    - p1: [use Separatist Conspiracy, number 1]
    - p2: yes
  expect: {p1: {hand: 0}, p2: {hand: 0}}

- name: an opponent with nothing to pay cannot stop the draw
  p1: {play: [A = character leader, It = 09052]}
  steps:
    - p1: [use It, number 1]
  expect:
    p1: {hand: 1}
