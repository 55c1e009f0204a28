- name: a mod among the top four is taken, and the rest sink
  p1: {play: [Rebel Engineer], deck: [Fin = upgrade mod, Gun = upgrade, Hut = support, Junk = event, Deep = upgrade mod]}
  steps:
    - p1: [activate Rebel Engineer, "yes"]
    - offers: [pick Fin, done]
    - p1: [pick Fin, pick Hut, pick Gun]
  expect: {p1: {hand: [Fin], deck: [Deep, Hut, Gun, Junk]}}
