// A standing character is told of a push, braces for it and leans into it. It is then put on a giant, and waves.
// The program checks what it sees.

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "ballon_adapter.h"

namespace {

void expect(bool holds, const char *what) {
    if (!holds) {
        std::fprintf(stderr, "failed: %s\n", what);
        std::exit(1);
    }
}

// A T-pose that faces +z. Limbs have no names, so the adapter finds them by their shape.
std::vector<BallonJoint> skeleton() {
    std::vector<BallonJoint> joints;
    auto add = [&](const char *name, int32_t parent, float x, float y, float z) {
        joints.push_back({name, parent, {{x, y, z}, {0, 0, 0, 1}}});
        return static_cast<int32_t>(joints.size()) - 1;
    };
    const int32_t hips = add("hips", -1, 0, 0.97f, 0);
    const int32_t chest = add("chest", add("spine", hips, 0, 0.1f, 0), 0, 0.22f, 0);
    add("head", add("neck", chest, 0, 0.2f, 0), 0, 0.1f, 0);
    for (const float side : {1.0f, -1.0f}) {
        const int32_t knee = add(nullptr, add(nullptr, hips, side * 0.09f, -0.04f, 0), 0, -0.43f, 0);
        add(nullptr, add(nullptr, knee, 0, -0.43f, 0), 0, -0.05f, 0.13f);
        const int32_t elbow = add(nullptr, add(nullptr, chest, side * 0.19f, 0.14f, 0), side * 0.28f, 0, 0);
        add(nullptr, elbow, side * 0.26f, 0, 0);
    }
    return joints;
}

std::vector<BallonJointPose> rest_pose(const std::vector<BallonJoint> &joints) {
    std::vector<BallonJointPose> pose;
    for (const BallonJoint &joint : joints) pose.push_back(joint.rest);
    return pose;
}

// The same skeleton, half as large again.
BallonAdapter *create_giant(std::vector<BallonJoint> joints) {
    for (BallonJoint &joint : joints) {
        for (float &part : joint.rest.translation) part *= 1.5f;
    }
    BallonAdapter *giant = nullptr;
    expect(ballon_adapter_create(joints.data(), static_cast<uint32_t>(joints.size()), 230, nullptr, &giant, nullptr, 0) ==
               BALLON_OK,
           "a giant is a humanoid");
    return giant;
}

void retarget(const BallonAdapter *person, const BallonAdapter *giant, const std::vector<BallonJointPose> &source) {
    BallonRetargeter *retargeter = ballon_retargeter_create(person, giant);
    BallonRetargetState *state = ballon_retarget_state_create(retargeter);
    const auto count = static_cast<uint32_t>(source.size());
    std::vector<BallonJointPose> pose(count);
    const BallonMoment moment = {};
    expect(ballon_retarget(retargeter, state, source.data(), count, &moment, pose.data(), count) == BALLON_OK &&
               std::fabs(pose[0].translation[1] - 1.5f * source[0].translation[1]) < 1e-3f &&
               std::fabs(ballon_retargeter_scale(retargeter) - 1.5f) < 1e-4f,
           "the giant's hips are half as high again");
    expect(ballon_retarget(retargeter, state, source.data(), count, &moment, pose.data(), 3) == BALLON_POSE_SIZE,
           "a short pose is refused");
    ballon_retarget_state_free(state);
    ballon_retargeter_free(retargeter);
}

// The person's left arm is raised in a clip. The giant plays its mirror image, with its arms alone.
void wave(const BallonAdapter *person, const BallonAdapter *giant, std::vector<BallonJointPose> pose) {
    const auto count = static_cast<uint32_t>(pose.size());
    const int32_t left = ballon_adapter_joint(person, "left_shoulder");
    const int32_t right = ballon_adapter_joint(giant, "right_shoulder");
    pose[left].rotation[2] = std::sin(0.5f);
    pose[left].rotation[3] = std::cos(0.5f);
    std::vector<BallonJointPose> frames = pose;
    frames.insert(frames.end(), pose.begin(), pose.end());
    const uint8_t feet_down[] = {1, 1, 1, 1};
    const BallonClip clip = {person, frames.data(), feet_down, count, 2, 0.1f, BALLON_HOLDS, 1};
    BallonBlender *blender = nullptr;
    expect(ballon_blender_create(giant, &clip, 1, &blender) == BALLON_OK, "the clip is taken");
    BallonBlendState *state = ballon_blend_state_create(blender);

    float priorities[BALLON_GROUPS] = {};
    priorities[BALLON_LEFT_ARM] = priorities[BALLON_RIGHT_ARM] = 1;
    const float position[3] = {2, 0, 3};
    expect(ballon_blend_place(state, position, 1) == BALLON_OK, "the giant is placed");
    expect(ballon_blend_start(blender, state, 1, priorities, 1) == BALLON_VALUE, "there is no second action");
    expect(ballon_blend_start(blender, state, 0, priorities, 1) == BALLON_OK, "the action starts");
    BallonBlended blended;
    ballon_blend(blender, state, 0.5f, pose.data(), count, &blended);
    const BallonPlayback halfway = ballon_blend_playback(state, 0);
    expect(halfway.state == BALLON_STARTING && std::fabs(halfway.weights[BALLON_RIGHT_ARM] - 0.5f) < 1e-6f &&
               halfway.weights[BALLON_HEAD] == 0,
           "halfway through its fade it has half of an arm, and none of the head");
    ballon_blend(blender, state, 0.5f, pose.data(), count, &blended);
    expect(std::fabs(pose[right].rotation[2] + std::sin(0.5f)) < 1e-3f, "the right arm is raised");
    expect(blended.feet_down[0] && std::fabs(pose[0].translation[0] - 2) < 0.01f, "the giant stands where it was put");
    ballon_blend_stop(blender, state, 0, 0);
    ballon_blend(blender, state, 0.1f, pose.data(), count, nullptr);
    expect(ballon_blend_playback(state, 0).state == BALLON_INACTIVE, "the action has stopped");
    ballon_blend_state_free(state);
    ballon_blender_free(blender);
}

}  // namespace

int main() {
    const std::vector<BallonJoint> joints = skeleton();
    const auto count = static_cast<uint32_t>(joints.size());
    BallonSettings settings = ballon_default_settings();
    settings.friction = 0.6f;
    BallonAdapter *created = nullptr;
    char message[200];
    expect(ballon_adapter_create(joints.data(), 5, 70, nullptr, &created, message, sizeof message) == BALLON_SKELETON &&
               std::string(message).find("legs") != std::string::npos,
           "a skeleton without limbs is refused, with the cause");
    expect(ballon_adapter_create(joints.data(), count, 70, &settings, &created, message, sizeof message) == BALLON_OK,
           message);
    const std::unique_ptr<BallonAdapter, void (*)(BallonAdapter *)> adapter(created, ballon_adapter_free);
    const std::unique_ptr<BallonState, void (*)(BallonState *)> state(ballon_state_create(created), ballon_state_free);

    BallonForce push = {};
    push.joint = static_cast<uint32_t>(ballon_adapter_joint(created, "chest"));
    push.force[2] = -180;
    BallonInteraction coming = {0, 0, &push, 1};
    BallonMoment moment = {};
    moment.time_step = 1.0f / 60;
    moment.feet[0].down = moment.feet[1].down = 1;
    moment.forces = &push;
    moment.interaction = &coming;

    std::vector<BallonJointPose> pose(count);
    BallonAdapted adapted;
    auto play = [&](uint32_t size) {
        for (uint32_t joint = 0; joint < count; ++joint) pose[joint] = joints[joint].rest;
        return ballon_adapt(created, state.get(), pose.data(), size, &moment, &adapted);
    };
    int frames_stepping = 0;
    for (int frame = 0; frame <= 240; ++frame) {
        coming.seconds = 2 - static_cast<float>(frame) * moment.time_step;
        moment.force_count = coming.seconds <= 0;
        const BallonStatus status = play(count);
        expect(status == BALLON_OK, ballon_status_text(status));
        expect(adapted.converged && !adapted.slips && !adapted.topples, "the character holds the push");
        frames_stepping += !adapted.feet_down[0] || !adapted.feet_down[1];
        if (frame % 40 == 0) {
            std::printf("%.2f s: hips %+.2f m forward, feet %+.2f and %+.2f m\n", frame / 60.0, pose[0].translation[2],
                        adapted.foot_shifts[0][2], adapted.foot_shifts[1][2]);
        }
    }
    const float base = (adapted.foot_shifts[0][2] + adapted.foot_shifts[1][2]) / 2;
    expect(frames_stepping > 15 && std::fabs(adapted.foot_shifts[0][2] - adapted.foot_shifts[1][2]) > 0.2f,
           "it has stepped into a longer base");
    expect(pose[0].translation[2] - base > 0.15f, "it leans into the push");

    push.force[2] = NAN;
    expect(play(count) == BALLON_VALUE, "a force that is no number is refused");
    push.force[2] = -600;
    expect(play(count - 1) == BALLON_POSE_SIZE, "a short pose is refused");
    expect(ballon_adapt(created, nullptr, pose.data(), count, &moment, nullptr) == BALLON_NULL, "no state is refused");
    expect(play(count) == BALLON_OK && adapted.slips, "it goes on after errors, and says when the feet would slip");

    const BallonAction lift = {1.0f, 0.4f, 2.0f, 150, 300, 0.2f};
    float source_time = 0;
    expect(ballon_action_time(&lift, 0.9f, &source_time) == BALLON_OK && std::fabs(source_time - 0.4f) < 1e-4f,
           "at half the greatest force, the peak is half the delay late");

    BallonAdapter *giant = create_giant(joints);
    retarget(created, giant, rest_pose(joints));
    wave(created, giant, rest_pose(joints));
    ballon_adapter_free(giant);
    std::puts("ok");
}
