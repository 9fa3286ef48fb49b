//! The game's ActionManagers.

use std::rc::Rc;

use super::{ActionPtr, Cpp, ManagerPtr, NodePtr, threads};
use crate::core::control::{ControlHost, Controls};
use crate::core::manager::fast::Batches;
use crate::core::manager::{Manager, ManagerHost, Managers, Run};
use crate::model::{Fields, SHORTCUTS};

/// What the engine's ActionManager keeps in place of its hash table.
pub struct ManagerState {
    pub manager: Manager<Cpp>,
    pub owner: ManagerPtr,
}

impl ManagerState {
    #[inline(always)]
    pub fn set_paused(&self, node: NodePtr, paused: bool) {
        threads::mark_driving();
        // A node resumes as it enters the scene.
        if !paused {
            Cpp.state().freed_nodes.note_alive(node);
            if let Some(listener) = Cpp.managers().hooks.listener() {
                listener.node_resumed(node);
            }
        }
        self.manager.set_paused(node, paused);
    }

    /// False if nothing was done, and the update is still to come.
    #[inline(always)]
    pub fn pass_idle(&self) -> bool {
        SHORTCUTS && threads::is_up_to_date() && self.manager.pass_idle(Cpp)
    }
}

impl Cpp {
    /// The state lives until `remove_manager`.
    pub fn add_manager(self, owner: ManagerPtr) -> *const ManagerState {
        let state = Rc::new(ManagerState { manager: Manager::new(), owner });
        self.state().all_managers.borrow_mut().push(state.clone());
        Rc::as_ptr(&state)
    }

    pub fn remove_manager(self, state: *const ManagerState) {
        let mut all = self.state().all_managers.borrow_mut();
        if let Some(index) = all.iter().rposition(|other| Rc::as_ptr(other) == state) {
            all.swap_remove(index);
        }
    }

    pub fn all_managers(self) -> Vec<Rc<ManagerState>> {
        self.state().all_managers.borrow().clone()
    }

    pub fn manager_state(self, owner: ManagerPtr) -> Option<Rc<ManagerState>> {
        self.state().all_managers.borrow().iter().find(|state| state.owner == owner).cloned()
    }

    /// The manager that runs an action, and that run. The action's node may be dead, so it is only looked up.
    pub fn find_run(self, action: ActionPtr) -> Option<(ManagerPtr, Run<ActionPtr>)> {
        let (node, all) = (self.base(action).original_target.get()?, self.state().all_managers.borrow());
        all.iter().find_map(|state| Some((state.owner, state.manager.run_of(node, action)?)))
    }
}

impl ManagerHost for Cpp {
    #[inline]
    fn managers(&self) -> &Managers<ActionPtr, NodePtr> {
        &self.state().managers
    }

    fn for_each_run(self, visit: &mut dyn FnMut(Run<ActionPtr>)) {
        self.state().all_managers.borrow().iter().for_each(|state| state.manager.for_each_running(|it| visit(it.run)));
    }

    fn runs_on(self, node: NodePtr) -> Vec<Run<ActionPtr>> {
        let managers = self.state().all_managers.borrow();
        let all = managers.iter().map(|state| state.manager.runs_on(node));
        all.reduce(|earlier, later| [earlier, later].concat()).unwrap_or_default()
    }
}

impl Batches for Cpp {}

impl ControlHost for Cpp {
    fn controls(&self) -> &Controls<ActionPtr, NodePtr> {
        &self.state().controls
    }
}
