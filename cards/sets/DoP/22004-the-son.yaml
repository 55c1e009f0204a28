- name: a third stored resource buys a third die
  p1: {play: [The Son (elite resources 2)], hand: [Knack = blue upgrade ability cost 0]}
  steps:
    - lacks: [use The Son]
    - p1: play Knack
    - p2: pass
    - p1: use The Son
  expect:
    The Son: dice 3 resources 0

- name: three dice are the most
  p1: {play: [The Son (dice 3 resources 3)]}
  steps:
    - lacks: [use The Son]

- name: only a blue ability played on him stores a resource
  p1: {play: [The Son, Pal = character], hand: [A = blue ability upgrade cost 0, B = red ability upgrade cost 0, C = blue weapon upgrade cost 0], replaced: true}
  steps:
    - p1: [play A, pick Pal]
    - p2: pass
    - p1: [play B, pick The Son]
    - p2: pass
    - p1: [play C, pick The Son]
  expect: {The Son: resources 0}

- name: two stored resources buy nothing
  p1: {play: [The Son (resources 2)], resources: 3}
  steps:
    - lacks: [use The Son]

- name: of two uses that wait in the queue, the second finds three dice and does nothing
  script: |
    card X1 "Twice"
      event
      cost 0
      play:
        use the action of you.characters
        use the action of you.characters
  p1: {play: [It = 22004 (elite resources 6)], hand: [Twice]}
  steps:
    - p1: play Twice
  expect: {It: dice 3 resources 3, next: p2}
