- name: a red bearer draws a card
  p1: {play: [A = red character, B = blue character, Armory], hand: [Gun = upgrade weapon cost 2, Kit = upgrade cost 0], resources: 1}
  steps:
    - p1: [use Armory, pick A]
  expect: {Gun: on A, p1: {hand: 2, resources: 0, discard: [Armory]}}

- name: another does not
  p1: {play: [A = red character, B = blue character, Armory], hand: [Gun = upgrade weapon cost 2], resources: 1}
  steps:
    - p1: [use Armory, pick B]
  expect: {Gun: on B, p1: {hand: 0}}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 16059, Order], hand: [Gun = upgrade weapon cost 1]}
  steps:
    - p1: use Order
  expect: {It: in aside, Gun: in hand, next: p2}
