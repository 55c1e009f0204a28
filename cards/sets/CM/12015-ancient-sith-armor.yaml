- name: it blocks one and an ability readies it
  p1: {play: [A = character, It = 12015 (on A)], hand: [Push = upgrade ability]}
  p2: {pool: [3MD]}
  turn: p2
  steps:
    - p2: [resolve 3MD, pick A]
    - p1: ["yes"]
    - expect: {It: exhausted}
    - p1: [play Push, done, "yes"]
  expect: {A: damage 2, It: ready Redeploy}

- name: unblockable damage is not blocked
  turn: p2
  p1: {play: [A = character, It = 12015 (on A)]}
  p2: {hand: ["X = event cost 0; play: deal 2 unblockable to opponent.characters"]}
  steps:
    - p2: play X
    - p1: yes
  expect: {A: damage 2}
