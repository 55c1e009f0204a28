- name: it makes way for Cal's blade
  p1: {play: [A = blue character, B = blue character, It = 14039 (on A)], hand: [Blade = 14037]}
  steps:
    - expect: {It: not Redeploy}
    - p1: [use It]
  expect: {Blade: on A, It: in discard}

- name: it cannot stay beside that blade
  p1: {play: [A = blue character, Blade = 14037 (on A)], hand: [It = 14039], resources: 2}
  steps:
    - p1: [play It, done]
  expect: {It: in discard}

- name: it redeploys from Jaro
  p1: {play: [Jaro Tapal = character, It = 14039 (on Jaro Tapal)]}
  expect: {It: Redeploy}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [A = character, It = 14039 (on A), Order]}
  steps:
    - p1: use Order
  expect: {It: in aside, next: p2}

- name: making way for Cal's blade, it leaves room on a full character
  p1: {play: [A = blue character, B = blue character, It = 14039 (on A), 2x U = upgrade (on A)], hand: [Blade = 14037], replaced: true}
  p2: {play: [Foe = character, Theirs = 14037 (on Foe)]}
  steps:
    - p1: use It
  expect: {Blade: on A, It: in discard, p1: {discard: 1}, next: p2}
