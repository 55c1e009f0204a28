- name: a mod among the top four is taken, and the rest sink
  p1: {play: [Rebel Engineer], deck: [Fin = upgrade mod, Gun = upgrade, Hut = support, Junk = event, Deep = upgrade mod]}
  steps:
    - p1: [activate Rebel Engineer, "yes"]
    - p1: [pick Hut, pick Gun]
  expect: {p1: {hand: [Fin], deck: [Deep, Hut, Gun, Junk]}}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 08075]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, p2: {sees: []}, next: p2}

- name: with no mod among them the cards still sink
  p1: {play: [Rebel Engineer], deck: [Pit = event, Gun = upgrade, Hut = support, Junk = event, Deep = upgrade mod]}
  steps:
    - p1: [activate Rebel Engineer, "yes", pick Junk, pick Hut, pick Gun]
  expect: {p1: {hand: [], deck: [Deep, Junk, Hut, Gun, Pit]}}
