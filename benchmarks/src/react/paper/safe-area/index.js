// Tweenery 0.1.0 cannot run the real package, which Paper needs. Later versions use their own.
const { createContext } = require('react');

const insets = { top: 0, right: 0, bottom: 0, left: 0 };

exports.SafeAreaInsetsContext = createContext(insets);
exports.SafeAreaProvider = ({ children }) => children;
exports.initialWindowMetrics = null;
exports.useSafeAreaInsets = () => insets;
