// Stands in for the browser's link to its maker's push service. `SUBSCRIPTION` is put before this.
const subscription = {
  ...SUBSCRIPTION,
  toJSON: () => SUBSCRIPTION,
  unsubscribe: async () => localStorage.removeItem("subscribed"),
};
if (globalThis.PushManager) {
  PushManager.prototype.getSubscription = async () => localStorage.getItem("subscribed") ? subscription : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("subscribed", applicationServerKey);
    return subscription;
  };
}
