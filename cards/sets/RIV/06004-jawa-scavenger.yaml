- name: a dear support or upgrade is sold
  p1: {play: [Jawa = 06004, Cheap = support cost 1, Tank = support cost 2, Gun = upgrade cost 3 (on Jawa)]}
  p2: {play: [Theirs = support cost 2]}
  steps:
    - p1: [activate Jawa, "yes"]
    - offers: [pick Tank, pick Gun]
    - p1: pick Tank
  expect: {p1: {resources: 1, discard: [Tank]}}
