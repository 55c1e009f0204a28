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

- name: a rifle played on a red trooper support, as on a character, draws too
  p1: {play: [A = blue character, Squad = 09134, Armory], hand: [Gun = 23114], resources: 1}
  steps:
    - p1: [use Armory, pick Squad]
  expect: {Gun: on Squad, p1: {hand: 1}}

- name: a weapon mod on a red vehicle does not
  p1: {play: [Tank = red support vehicle, Armory], hand: [Gun = 08152]}
  steps:
    - p1: use Armory
  expect: {Gun: on Tank, p1: {hand: 0}}

- name: the discount adds to that of a replaced upgrade
  p1: {play: [Me = red character, Old = upgrade cost 2 (on Me), Armory], hand: [Gun = upgrade weapon cost 3]}
  steps:
    - p1: use Armory
  expect: {Gun: on Me, p1: {hand: [Filler], resources: 0, discard: 2}}
