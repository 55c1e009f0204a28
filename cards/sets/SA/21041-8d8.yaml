- name: it brings back a droid or equipment
  p1: {play: [Major = red character, 8D8], discard: [Bot = support droid cost 1, Belt = upgrade equipment, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: use 8D8
    - offers: [pick Bot, pick Belt]
    - p1: pick Bot
  expect: {Bot: in play, p1: {aside: [8D8]}}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        discard waiting
  p1: {play: [It = 21041, Order], discard: [Bot = support droid cost 1]}
  steps:
    - p1: use Order
  expect: {It: in discard, Bot: in discard, next: p2}

- name: an equipment too dear to pay for stays in the discard pile
  p1: {play: [A = character, 8D8], discard: [Kit = upgrade equipment cost 3, Gun = upgrade weapon cost 1], resources: 1}
  p2: {discard: [Bot = support droid cost 1]}
  steps:
    - p1: use 8D8
  expect: {p1: {aside: [8D8], discard: [Kit, Gun], resources: 1}}
