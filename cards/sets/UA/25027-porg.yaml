- name: it can be activated
  p1: {play: [Porg]}
  steps:
    - p1: activate Porg
  expect: {Porg: exhausted}

- name: alone it heals one character
  p1: {play: [Porg, A = character (damage 2), B = character (damage 2)]}
  steps:
    - p1: [use Porg, pick A]
  expect: {A: damage 1, B: damage 2, Porg: in discard, next: p2}

- name: with another creature it heals two
  p1: {play: [Porg, Cat = support creature, A = character (damage 2), B = character (damage 2)]}
  steps:
    - p1: [use Porg, pick A, pick B]
  expect: {A: damage 1, B: damage 1}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [A = character (damage 1), It = 25027, Order]}
  steps:
    - p1: use Order
  expect: {It: in aside, A: damage 1, next: p2}

- name: a second Porg is another creature, and two different characters are healed
  p1: {play: [A = character (damage 2), One = 25027, Two = 25027 (exhausted)]}
  p2: {play: [B = character (damage 2)]}
  steps:
    - p1: use One
  expect: {A: damage 1, B: damage 1, Two: in play}
