- name: outnumbered
  p1: {play: [A = character], hand: [It = 03114], resources: 5}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It]
    - p1: [pick C]
  expect:
    C: exhausted

- name: not when level
  p1: {play: [A = character], hand: [It = 03114], resources: 5}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: the restriction need not last until the event resolves
  script: |
    card T1 "Order"
      plot
      action:
        play one of you.hand for free
        defeat opponent.characters red
  p1: {play: [Order], hand: [It = 03114]}
  p2: {play: [A = red character, B = blue character]}
  steps:
    - p1: use Order
  expect: {A: defeated, B: exhausted}

- name: only an opponent with more characters is affected
  p1: {hand: [It = 03114], resources: 3}
  p2: {play: [B = character]}
  p3: {play: [C = character, D = character]}
  steps:
    - p1: play It
    - offers: [pick C, pick D]

- name: an opponent with no ready character is passed over for one who has some
  p1: {hand: [It = 03114], resources: 3}
  p2: {play: [A = character (exhausted), B = character (exhausted)]}
  p3: {play: [C = character, D = character]}
  steps:
    - p1: play It
    - offers: [pick C, pick D]
