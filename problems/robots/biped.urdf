<?xml version="1.0"?>
<!-- A sample humanoid of 1.3 m and 35 kg, with 21 hinges. x is forward and z is up. biped.xml is the same robot as MJCF. -->
<robot name="biped">
  <link name="pelvis">
    <inertial>
      <origin xyz="0 0 -0.02"/> <mass value="4"/>
      <inertia ixx="0.0181" iyy="0.0104" izz="0.019" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.02"/> <geometry><sphere radius="0.085"/></geometry> </collision>
  </link>

  <joint name="left_hip_pitch" type="revolute">
    <parent link="pelvis"/> <child link="left_hip_pitch_link"/> <origin xyz="0 0.09 -0.08"/>
    <axis xyz="0 1 0"/> <limit lower="-2.3" upper="1" effort="120" velocity="25"/>
  </joint>
  <link name="left_hip_pitch_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.8"/>
      <inertia ixx="0.000648" iyy="0.000648" izz="0.000648" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.045"/></geometry> </collision>
  </link>

  <joint name="left_hip_roll" type="revolute">
    <parent link="left_hip_pitch_link"/> <child link="left_hip_roll_link"/> <origin xyz="0 0 0"/>
    <axis xyz="1 0 0"/> <limit lower="-0.5" upper="1.2" effort="120" velocity="25"/>
  </joint>
  <link name="left_hip_roll_link">
    <inertial>
      <origin xyz="0 0 -0.03"/> <mass value="0.8"/>
      <inertia ixx="0.000648" iyy="0.000648" izz="0.000648" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.03"/> <geometry><sphere radius="0.045"/></geometry> </collision>
  </link>

  <joint name="left_hip_yaw" type="revolute">
    <parent link="left_hip_roll_link"/> <child link="left_thigh"/> <origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/> <limit lower="-1" upper="1" effort="120" velocity="25"/>
  </joint>
  <link name="left_thigh">
    <inertial>
      <origin xyz="0 0 -0.16"/> <mass value="2.8"/>
      <inertia ixx="0.0174" iyy="0.0174" izz="0.00323" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.17"/> <geometry><cylinder radius="0.048" length="0.26"/></geometry> </collision>
  </link>

  <joint name="left_knee" type="revolute">
    <parent link="left_thigh"/> <child link="left_shin"/> <origin xyz="0 0 -0.3"/>
    <axis xyz="0 1 0"/> <limit lower="-0.05" upper="2.6" effort="140" velocity="22"/>
  </joint>
  <link name="left_shin">
    <inertial>
      <origin xyz="0 0 -0.12"/> <mass value="2"/>
      <inertia ixx="0.0138" iyy="0.0138" izz="0.00144" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.048"/></geometry> </collision>
    <collision> <origin xyz="0 0 -0.15"/> <geometry><cylinder radius="0.036" length="0.28"/></geometry> </collision>
  </link>

  <joint name="left_ankle_pitch" type="revolute">
    <parent link="left_shin"/> <child link="left_ankle_link"/> <origin xyz="0 0 -0.3"/>
    <axis xyz="0 1 0"/> <limit lower="-0.9" upper="0.8" effort="70" velocity="28"/>
  </joint>
  <link name="left_ankle_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.2"/>
      <inertia ixx="6.27e-05" iyy="6.27e-05" izz="6.27e-05" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.028"/></geometry> </collision>
  </link>

  <joint name="left_ankle_roll" type="revolute">
    <parent link="left_ankle_link"/> <child link="left_foot"/> <origin xyz="0 0 0"/>
    <axis xyz="1 0 0"/> <limit lower="-0.4" upper="0.4" effort="40" velocity="28"/>
  </joint>
  <link name="left_foot">
    <inertial>
      <origin xyz="0.03 0 -0.03"/> <mass value="0.7"/>
      <inertia ixx="0.000426" iyy="0.00239" izz="0.00271" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0.035 0 -0.035"/> <geometry><box size="0.2 0.08 0.03"/></geometry> </collision>
  </link>

  <joint name="right_hip_pitch" type="revolute">
    <parent link="pelvis"/> <child link="right_hip_pitch_link"/> <origin xyz="0 -0.09 -0.08"/>
    <axis xyz="0 1 0"/> <limit lower="-2.3" upper="1" effort="120" velocity="25"/>
  </joint>
  <link name="right_hip_pitch_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.8"/>
      <inertia ixx="0.000648" iyy="0.000648" izz="0.000648" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.045"/></geometry> </collision>
  </link>

  <joint name="right_hip_roll" type="revolute">
    <parent link="right_hip_pitch_link"/> <child link="right_hip_roll_link"/> <origin xyz="0 0 0"/>
    <axis xyz="1 0 0"/> <limit lower="-1.2" upper="0.5" effort="120" velocity="25"/>
  </joint>
  <link name="right_hip_roll_link">
    <inertial>
      <origin xyz="0 0 -0.03"/> <mass value="0.8"/>
      <inertia ixx="0.000648" iyy="0.000648" izz="0.000648" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.03"/> <geometry><sphere radius="0.045"/></geometry> </collision>
  </link>

  <joint name="right_hip_yaw" type="revolute">
    <parent link="right_hip_roll_link"/> <child link="right_thigh"/> <origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/> <limit lower="-1" upper="1" effort="120" velocity="25"/>
  </joint>
  <link name="right_thigh">
    <inertial>
      <origin xyz="0 0 -0.16"/> <mass value="2.8"/>
      <inertia ixx="0.0174" iyy="0.0174" izz="0.00323" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.17"/> <geometry><cylinder radius="0.048" length="0.26"/></geometry> </collision>
  </link>

  <joint name="right_knee" type="revolute">
    <parent link="right_thigh"/> <child link="right_shin"/> <origin xyz="0 0 -0.3"/>
    <axis xyz="0 1 0"/> <limit lower="-0.05" upper="2.6" effort="140" velocity="22"/>
  </joint>
  <link name="right_shin">
    <inertial>
      <origin xyz="0 0 -0.12"/> <mass value="2"/>
      <inertia ixx="0.0138" iyy="0.0138" izz="0.00144" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.048"/></geometry> </collision>
    <collision> <origin xyz="0 0 -0.15"/> <geometry><cylinder radius="0.036" length="0.28"/></geometry> </collision>
  </link>

  <joint name="right_ankle_pitch" type="revolute">
    <parent link="right_shin"/> <child link="right_ankle_link"/> <origin xyz="0 0 -0.3"/>
    <axis xyz="0 1 0"/> <limit lower="-0.9" upper="0.8" effort="70" velocity="28"/>
  </joint>
  <link name="right_ankle_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.2"/>
      <inertia ixx="6.27e-05" iyy="6.27e-05" izz="6.27e-05" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.028"/></geometry> </collision>
  </link>

  <joint name="right_ankle_roll" type="revolute">
    <parent link="right_ankle_link"/> <child link="right_foot"/> <origin xyz="0 0 0"/>
    <axis xyz="1 0 0"/> <limit lower="-0.4" upper="0.4" effort="40" velocity="28"/>
  </joint>
  <link name="right_foot">
    <inertial>
      <origin xyz="0.03 0 -0.03"/> <mass value="0.7"/>
      <inertia ixx="0.000426" iyy="0.00239" izz="0.00271" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0.035 0 -0.035"/> <geometry><box size="0.2 0.08 0.03"/></geometry> </collision>
  </link>

  <joint name="waist_yaw" type="revolute">
    <parent link="pelvis"/> <child link="torso"/> <origin xyz="0 0 0.07"/>
    <axis xyz="0 0 1"/> <limit lower="-1.5" upper="1.5" effort="90" velocity="25"/>
  </joint>
  <link name="torso">
    <inertial>
      <origin xyz="0 0 0.16"/> <mass value="9"/>
      <inertia ixx="0.0975" iyy="0.0844" izz="0.0469" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0.04"/> <geometry><cylinder radius="0.055" length="0.1"/></geometry> </collision>
    <collision> <origin xyz="0 0 0.185"/> <geometry><cylinder radius="0.095" length="0.25"/></geometry> </collision>
  </link>

  <joint name="neck" type="fixed">
    <parent link="torso"/> <child link="head"/> <origin xyz="0 0 0.41"/>
  </joint>
  <link name="head">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="1.4"/>
      <inertia ixx="0.00454" iyy="0.00454" izz="0.00454" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.09"/></geometry> </collision>
  </link>

  <joint name="left_shoulder_pitch" type="revolute">
    <parent link="torso"/> <child link="left_shoulder_pitch_link"/> <origin xyz="0 0.13 0.26"/>
    <axis xyz="0 1 0"/> <limit lower="-3" upper="2" effort="30" velocity="30"/>
  </joint>
  <link name="left_shoulder_pitch_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.5"/>
      <inertia ixx="0.00032" iyy="0.00032" izz="0.00032" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.04"/></geometry> </collision>
  </link>

  <joint name="left_shoulder_roll" type="revolute">
    <parent link="left_shoulder_pitch_link"/> <child link="left_shoulder_roll_link"/> <origin xyz="0 0.055 0"/>
    <axis xyz="1 0 0"/> <limit lower="-0.4" upper="2.6" effort="30" velocity="30"/>
  </joint>
  <link name="left_shoulder_roll_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.4"/>
      <inertia ixx="0.000256" iyy="0.000256" izz="0.000256" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.04"/></geometry> </collision>
  </link>

  <joint name="left_shoulder_yaw" type="revolute">
    <parent link="left_shoulder_roll_link"/> <child link="left_upper_arm"/> <origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/> <limit lower="-1.8" upper="1.8" effort="30" velocity="30"/>
  </joint>
  <link name="left_upper_arm">
    <inertial>
      <origin xyz="0 0 -0.12"/> <mass value="1.1"/>
      <inertia ixx="0.00395" iyy="0.00395" izz="0.000563" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.115"/> <geometry><cylinder radius="0.032" length="0.21"/></geometry> </collision>
  </link>

  <joint name="left_elbow" type="revolute">
    <parent link="left_upper_arm"/> <child link="left_forearm"/> <origin xyz="0 0 -0.22"/>
    <axis xyz="0 1 0"/> <limit lower="-2.5" upper="0.05" effort="30" velocity="30"/>
  </joint>
  <link name="left_forearm">
    <inertial>
      <origin xyz="0 0 -0.11"/> <mass value="1"/>
      <inertia ixx="0.0054" iyy="0.0054" izz="0.000392" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.09"/> <geometry><cylinder radius="0.027" length="0.22"/></geometry> </collision>
    <collision> <origin xyz="0 0 -0.22"/> <geometry><sphere radius="0.034"/></geometry> </collision>
  </link>

  <joint name="right_shoulder_pitch" type="revolute">
    <parent link="torso"/> <child link="right_shoulder_pitch_link"/> <origin xyz="0 -0.13 0.26"/>
    <axis xyz="0 1 0"/> <limit lower="-3" upper="2" effort="30" velocity="30"/>
  </joint>
  <link name="right_shoulder_pitch_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.5"/>
      <inertia ixx="0.00032" iyy="0.00032" izz="0.00032" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.04"/></geometry> </collision>
  </link>

  <joint name="right_shoulder_roll" type="revolute">
    <parent link="right_shoulder_pitch_link"/> <child link="right_shoulder_roll_link"/> <origin xyz="0 -0.055 0"/>
    <axis xyz="1 0 0"/> <limit lower="-2.6" upper="0.4" effort="30" velocity="30"/>
  </joint>
  <link name="right_shoulder_roll_link">
    <inertial>
      <origin xyz="0 0 0"/> <mass value="0.4"/>
      <inertia ixx="0.000256" iyy="0.000256" izz="0.000256" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 0"/> <geometry><sphere radius="0.04"/></geometry> </collision>
  </link>

  <joint name="right_shoulder_yaw" type="revolute">
    <parent link="right_shoulder_roll_link"/> <child link="right_upper_arm"/> <origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/> <limit lower="-1.8" upper="1.8" effort="30" velocity="30"/>
  </joint>
  <link name="right_upper_arm">
    <inertial>
      <origin xyz="0 0 -0.12"/> <mass value="1.1"/>
      <inertia ixx="0.00395" iyy="0.00395" izz="0.000563" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.115"/> <geometry><cylinder radius="0.032" length="0.21"/></geometry> </collision>
  </link>

  <joint name="right_elbow" type="revolute">
    <parent link="right_upper_arm"/> <child link="right_forearm"/> <origin xyz="0 0 -0.22"/>
    <axis xyz="0 1 0"/> <limit lower="-2.5" upper="0.05" effort="30" velocity="30"/>
  </joint>
  <link name="right_forearm">
    <inertial>
      <origin xyz="0 0 -0.11"/> <mass value="1"/>
      <inertia ixx="0.0054" iyy="0.0054" izz="0.000392" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision> <origin xyz="0 0 -0.09"/> <geometry><cylinder radius="0.027" length="0.22"/></geometry> </collision>
    <collision> <origin xyz="0 0 -0.22"/> <geometry><sphere radius="0.034"/></geometry> </collision>
  </link>
</robot>
