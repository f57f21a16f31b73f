<!-- The robot of biped.urdf, with motors and armature. MJCF has no speed limits. -->
<mujoco model="biped">
  <compiler angle="radian" autolimits="true"/>

  <default>
    <!-- The links touch a floor, and not each other. -->
    <geom contype="0" conaffinity="1"/>
    <default class="hip"> <joint armature="0.02"/> <motor ctrlrange="-120 120"/> </default>
    <default class="knee"> <joint armature="0.025"/> <motor ctrlrange="-140 140"/> </default>
    <default class="ankle_pitch"> <joint armature="0.01"/> <motor ctrlrange="-70 70"/> </default>
    <default class="ankle_roll"> <joint armature="0.005"/> <motor ctrlrange="-40 40"/> </default>
    <default class="waist"> <joint armature="0.015"/> <motor ctrlrange="-90 90"/> </default>
    <default class="arm"> <joint armature="0.005"/> <motor ctrlrange="-30 30"/> </default>
  </default>

  <worldbody>
    <body name="pelvis" pos="0 0 0.73">
      <freejoint name="root"/>
      <inertial pos="0 0 -0.02" mass="4" diaginertia="0.0181 0.0104 0.019"/>
      <geom pos="0 0 -0.02" size="0.085"/>
      <body name="left_hip_pitch_link" pos="0 0.09 -0.08">
        <joint name="left_hip_pitch" class="hip" axis="0 1 0" range="-2.3 1"/>
        <inertial pos="0 0 0" mass="0.8" diaginertia="0.000648 0.000648 0.000648"/>
        <geom size="0.045"/>
        <body name="left_hip_roll_link">
          <joint name="left_hip_roll" class="hip" axis="1 0 0" range="-0.5 1.2"/>
          <inertial pos="0 0 -0.03" mass="0.8" diaginertia="0.000648 0.000648 0.000648"/>
          <geom pos="0 0 -0.03" size="0.045"/>
          <body name="left_thigh">
            <joint name="left_hip_yaw" class="hip" axis="0 0 1" range="-1 1"/>
            <inertial pos="0 0 -0.16" mass="2.8" diaginertia="0.0174 0.0174 0.00323"/>
            <geom type="cylinder" pos="0 0 -0.17" size="0.048 0.13"/>
            <body name="left_shin" pos="0 0 -0.3">
              <joint name="left_knee" class="knee" axis="0 1 0" range="-0.05 2.6"/>
              <inertial pos="0 0 -0.12" mass="2" diaginertia="0.0138 0.0138 0.00144"/>
              <geom size="0.048"/>
              <geom type="cylinder" pos="0 0 -0.15" size="0.036 0.14"/>
              <body name="left_ankle_link" pos="0 0 -0.3">
                <joint name="left_ankle_pitch" class="ankle_pitch" axis="0 1 0" range="-0.9 0.8"/>
                <inertial pos="0 0 0" mass="0.2" diaginertia="6.27e-05 6.27e-05 6.27e-05"/>
                <geom size="0.028"/>
                <body name="left_foot">
                  <joint name="left_ankle_roll" class="ankle_roll" axis="1 0 0" range="-0.4 0.4"/>
                  <inertial pos="0.03 0 -0.03" mass="0.7" diaginertia="0.000426 0.00239 0.00271"/>
                  <geom type="box" pos="0.035 0 -0.035" size="0.1 0.04 0.015"/>
                </body>
              </body>
            </body>
          </body>
        </body>
      </body>
      <body name="right_hip_pitch_link" pos="0 -0.09 -0.08">
        <joint name="right_hip_pitch" class="hip" axis="0 1 0" range="-2.3 1"/>
        <inertial pos="0 0 0" mass="0.8" diaginertia="0.000648 0.000648 0.000648"/>
        <geom size="0.045"/>
        <body name="right_hip_roll_link">
          <joint name="right_hip_roll" class="hip" axis="1 0 0" range="-1.2 0.5"/>
          <inertial pos="0 0 -0.03" mass="0.8" diaginertia="0.000648 0.000648 0.000648"/>
          <geom pos="0 0 -0.03" size="0.045"/>
          <body name="right_thigh">
            <joint name="right_hip_yaw" class="hip" axis="0 0 1" range="-1 1"/>
            <inertial pos="0 0 -0.16" mass="2.8" diaginertia="0.0174 0.0174 0.00323"/>
            <geom type="cylinder" pos="0 0 -0.17" size="0.048 0.13"/>
            <body name="right_shin" pos="0 0 -0.3">
              <joint name="right_knee" class="knee" axis="0 1 0" range="-0.05 2.6"/>
              <inertial pos="0 0 -0.12" mass="2" diaginertia="0.0138 0.0138 0.00144"/>
              <geom size="0.048"/>
              <geom type="cylinder" pos="0 0 -0.15" size="0.036 0.14"/>
              <body name="right_ankle_link" pos="0 0 -0.3">
                <joint name="right_ankle_pitch" class="ankle_pitch" axis="0 1 0" range="-0.9 0.8"/>
                <inertial pos="0 0 0" mass="0.2" diaginertia="6.27e-05 6.27e-05 6.27e-05"/>
                <geom size="0.028"/>
                <body name="right_foot">
                  <joint name="right_ankle_roll" class="ankle_roll" axis="1 0 0" range="-0.4 0.4"/>
                  <inertial pos="0.03 0 -0.03" mass="0.7" diaginertia="0.000426 0.00239 0.00271"/>
                  <geom type="box" pos="0.035 0 -0.035" size="0.1 0.04 0.015"/>
                </body>
              </body>
            </body>
          </body>
        </body>
      </body>
      <body name="torso" pos="0 0 0.07">
        <joint name="waist_yaw" class="waist" axis="0 0 1" range="-1.5 1.5"/>
        <inertial pos="0 0 0.16" mass="9" diaginertia="0.0975 0.0844 0.0469"/>
        <geom type="cylinder" pos="0 0 0.04" size="0.055 0.05"/>
        <geom type="cylinder" pos="0 0 0.185" size="0.095 0.125"/>
        <body name="head" pos="0 0 0.41">
          <inertial pos="0 0 0" mass="1.4" diaginertia="0.00454 0.00454 0.00454"/>
          <geom size="0.09"/>
        </body>
        <body name="left_shoulder_pitch_link" pos="0 0.13 0.26">
          <joint name="left_shoulder_pitch" class="arm" axis="0 1 0" range="-3 2"/>
          <inertial pos="0 0 0" mass="0.5" diaginertia="0.00032 0.00032 0.00032"/>
          <geom size="0.04"/>
          <body name="left_shoulder_roll_link" pos="0 0.055 0">
            <joint name="left_shoulder_roll" class="arm" axis="1 0 0" range="-0.4 2.6"/>
            <inertial pos="0 0 0" mass="0.4" diaginertia="0.000256 0.000256 0.000256"/>
            <geom size="0.04"/>
            <body name="left_upper_arm">
              <joint name="left_shoulder_yaw" class="arm" axis="0 0 1" range="-1.8 1.8"/>
              <inertial pos="0 0 -0.12" mass="1.1" diaginertia="0.00395 0.00395 0.000563"/>
              <geom type="cylinder" pos="0 0 -0.115" size="0.032 0.105"/>
              <body name="left_forearm" pos="0 0 -0.22">
                <joint name="left_elbow" class="arm" axis="0 1 0" range="-2.5 0.05"/>
                <inertial pos="0 0 -0.11" mass="1" diaginertia="0.0054 0.0054 0.000392"/>
                <geom type="cylinder" pos="0 0 -0.09" size="0.027 0.11"/>
                <geom pos="0 0 -0.22" size="0.034"/>
              </body>
            </body>
          </body>
        </body>
        <body name="right_shoulder_pitch_link" pos="0 -0.13 0.26">
          <joint name="right_shoulder_pitch" class="arm" axis="0 1 0" range="-3 2"/>
          <inertial pos="0 0 0" mass="0.5" diaginertia="0.00032 0.00032 0.00032"/>
          <geom size="0.04"/>
          <body name="right_shoulder_roll_link" pos="0 -0.055 0">
            <joint name="right_shoulder_roll" class="arm" axis="1 0 0" range="-2.6 0.4"/>
            <inertial pos="0 0 0" mass="0.4" diaginertia="0.000256 0.000256 0.000256"/>
            <geom size="0.04"/>
            <body name="right_upper_arm">
              <joint name="right_shoulder_yaw" class="arm" axis="0 0 1" range="-1.8 1.8"/>
              <inertial pos="0 0 -0.12" mass="1.1" diaginertia="0.00395 0.00395 0.000563"/>
              <geom type="cylinder" pos="0 0 -0.115" size="0.032 0.105"/>
              <body name="right_forearm" pos="0 0 -0.22">
                <joint name="right_elbow" class="arm" axis="0 1 0" range="-2.5 0.05"/>
                <inertial pos="0 0 -0.11" mass="1" diaginertia="0.0054 0.0054 0.000392"/>
                <geom type="cylinder" pos="0 0 -0.09" size="0.027 0.11"/>
                <geom pos="0 0 -0.22" size="0.034"/>
              </body>
            </body>
          </body>
        </body>
      </body>
    </body>
  </worldbody>

  <actuator>
    <motor joint="left_hip_pitch" class="hip"/>
    <motor joint="left_hip_roll" class="hip"/>
    <motor joint="left_hip_yaw" class="hip"/>
    <motor joint="left_knee" class="knee"/>
    <motor joint="left_ankle_pitch" class="ankle_pitch"/>
    <motor joint="left_ankle_roll" class="ankle_roll"/>
    <motor joint="right_hip_pitch" class="hip"/>
    <motor joint="right_hip_roll" class="hip"/>
    <motor joint="right_hip_yaw" class="hip"/>
    <motor joint="right_knee" class="knee"/>
    <motor joint="right_ankle_pitch" class="ankle_pitch"/>
    <motor joint="right_ankle_roll" class="ankle_roll"/>
    <motor joint="waist_yaw" class="waist"/>
    <motor joint="left_shoulder_pitch" class="arm"/>
    <motor joint="left_shoulder_roll" class="arm"/>
    <motor joint="left_shoulder_yaw" class="arm"/>
    <motor joint="left_elbow" class="arm"/>
    <motor joint="right_shoulder_pitch" class="arm"/>
    <motor joint="right_shoulder_roll" class="arm"/>
    <motor joint="right_shoulder_yaw" class="arm"/>
    <motor joint="right_elbow" class="arm"/>
  </actuator>
</mujoco>
