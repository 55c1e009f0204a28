- name: six damage heals two
  p1: {play: [Dex's Diner, A = character (damage 6)], resources: 1}
  steps:
    - p1: [use Dex's Diner, pick A]
  expect:
    A: damage 4
    Dex's Diner: exhausted
    p1: {resources: 0}

- name: five heals one
  p1: {play: [Dex's Diner, A = character (damage 5)], resources: 1}
  steps:
    - p1: [use Dex's Diner, pick A]
  expect:
    A: damage 4

- name: an opposing character can be healed
  p1: {play: [Pawn1 = character, Dex's Diner], resources: 1}
  p2: {play: [A = character (damage 7)]}
  steps:
    - p1: [use Dex's Diner, pick A]
  expect: {A: damage 5, Dex's Diner: exhausted, p1: {resources: 0}}
