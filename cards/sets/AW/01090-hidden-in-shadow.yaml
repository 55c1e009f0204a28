- name: shields a host that has none
  p1: {play: [Ace = character, Pal = character (shields 1), Hidden In Shadow (on Ace)]}
  steps:
    - p1: use Hidden In Shadow
  expect:
    Ace: shields 1 ready
    Hidden In Shadow: exhausted

- name: not while the host has a shield
  p1: {play: [Ace = character (shields 1), Hidden In Shadow (on Ace)]}
  steps:
    - lacks: [use Hidden In Shadow]
