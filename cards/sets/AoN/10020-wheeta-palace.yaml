- name: claiming adds one
  p1: {battlefield: Wheeta Palace}
  steps:
    - p1: [claim, ability Wheeta Palace]
  expect: {Wheeta Palace: resources 1}

- name: so may the power action
  p1: {battlefield: Wheeta Palace}
  steps:
    - p1: [use Wheeta Palace, option 1]
  expect: {Wheeta Palace: resources 1}

- name: or it takes them all
  p1: {battlefield: Wheeta Palace (resources 2)}
  steps:
    - p1: [use Wheeta Palace, option 2]
  expect: {Wheeta Palace: resources 0, p1: {resources: 2}}
