#pragma once

#include <string>
#include <vector>

#include "drive/cameras.hpp"
#include "drive/forest.hpp"
#include "drive/scenery.hpp"
#include "drive/shot.hpp"
#include "drive/truck.hpp"
#include "framework/demo.hpp"

namespace multum::demos {

/// A truck to drive round a track, among billboards, decals and see-through tunnels.
class DriveDemo final : public Demo {
public:
    explicit DriveDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;
    void overlay() override;
    void fill_menu(multum::Controls& menu) override;

    [[nodiscard]] Camera camera() const { return cameras_.camera(viewpoint, vehicle); }
    /// Where the picture-in-picture goes, with its border.
    [[nodiscard]] Rect inset_rect(const Frame& frame) const;

    const drive::Track track;
    drive::Forest forest;
    drive::Vehicle vehicle;
    std::vector<drive::Shot> shots;
    std::vector<drive::Explosion> explosions;

    drive::Viewpoint viewpoint = drive::Viewpoint::chase;
    drive::Cutting cutting = drive::Cutting::cured;
    bool inset = true, autopilot = false, offset_road = true;

private:
    void drive_on(float dt, const Input& input);
    void fire();
    void move_shots(float dt);
    [[nodiscard]] Vec3 aim() const;

    /// For the main view and the inset alike.
    void draw_scene(const View& view, const ShadowMap& truck_shadow) const;
    void draw_see_through(const View& view) const;

    std::vector<std::string> warnings_;
    drive::Scenery scenery_;
    drive::Truck truck_;
    std::vector<Surface> shell_;
    Texture fireball_;
    drive::Cameras cameras_;
    std::vector<Vec3> obstacles_;
    Sound firing_sound_ = drive::firing_sound(), explosion_sound_ = drive::explosion_sound();
    /// The frame's pixels to one of the desktop's points.
    float display_scale_ = 1;
};

[[nodiscard]] DemoInfo drive_demo();

}  // namespace multum::demos
