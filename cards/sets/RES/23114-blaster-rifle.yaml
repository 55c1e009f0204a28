- name: a trooper support can carry it
  p1: {play: [A = character, Squad = support trooper, Tank = support], hand: [Rifle = 23114], resources: 2}
  steps:
    - p1: play Rifle
    - offers: [pick A, pick Squad]
    - p1: pick Squad
  expect: {Rifle: on Squad}

- name: moved to a support, it leaves room for no other
  p1: {play: [A = character, Squad = support trooper, Rifle = 23114 (on A), Kit = upgrade (on Squad)]}
  steps:
    - p1: [use Rifle, pick Kit]
  expect: {Rifle: on Squad, Kit: in discard}
